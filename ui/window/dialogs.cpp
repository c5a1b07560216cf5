#include "ui/window/dialogs.h"

#include "solvers/core/tr.h"

#include <QFileDialog>
#include <QPushButton>
#include <QTimer>

namespace lockstep {
namespace {

QString withSuffix(const QString &path, const QStringList &filters, const QString &chosen)
{
    const auto suffixOf = [](const QString &filter) { return filter.section(u'*', -1).chopped(1); };
    for (const QString &filter : filters) {
        if (path.endsWith(suffixOf(filter), Qt::CaseInsensitive))
            return path;
    }
    return path + suffixOf(filters.contains(chosen) ? chosen : filters.front());
}

} // namespace

void ask(QWidget *parent, const QString &title, const QString &text, const QList<Choice> &choices)
{
    auto *box = new QMessageBox(choices.size() > 1 ? QMessageBox::Question : QMessageBox::Warning,
                                title, text, {}, parent);
    box->setTextFormat(Qt::PlainText);
    for (const Choice &choice : choices) {
        QPushButton *button = box->addButton(choice.button);
        if (!choice.text.isEmpty())
            button->setText(choice.text);
        // Queued, so that the next dialog opens once this one has closed.
        if (choice.run)
            QObject::connect(button, &QPushButton::clicked, parent,
                             [parent, run = choice.run] { QTimer::singleShot(0, parent, run); });
    }
    box->setDefaultButton(choices.front().button);
    openDialog(box);
}

void showFailure(QWidget *parent, const QString &message)
{
    ask(parent, Tr::tr("Lockstep"), message, {{QMessageBox::Ok}});
}

void openDialog(QDialog *dialog, const std::function<void()> &accepted)
{
    if (accepted)
        QObject::connect(dialog, &QDialog::accepted, dialog, accepted);
    QObject::connect(dialog, &QDialog::finished, dialog, &QObject::deleteLater);
    dialog->open();
}

void askWhatToOpen(QWidget *parent, const QString &title, const PathTaker &take)
{
    auto *dialog = new QFileDialog(parent, title);
    dialog->setFileMode(QFileDialog::ExistingFile);
    openDialog(dialog, [=] { take(dialog->selectedFiles().value(0)); });
}

void askWhereToSave(QWidget *parent, const QString &title, const QString &suggestion,
                    const QStringList &filters, const PathTaker &take)
{
    auto *dialog =
        new QFileDialog(parent, title); // With no folder, it opens where the user last was.
    dialog->selectFile(suggestion);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    // Dialogs differ in whether they add a suffix, and ask only about the name as typed. So the
    // name is settled afterwards, and asked about then.
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    openDialog(dialog, [=] {
        const QString path =
            withSuffix(dialog->selectedFiles().value(0), filters, dialog->selectedNameFilter());
        if (!QFileInfo::exists(path))
            return take(path);
        ask(parent, title,
            Tr::tr("“%1” exists already. Replace it?").arg(QFileInfo(path).fileName()),
            {{QMessageBox::No, [=] { askWhereToSave(parent, title, path, filters, take); }},
             {QMessageBox::Yes, [=] { take(path); }}});
    });
}

} // namespace lockstep
