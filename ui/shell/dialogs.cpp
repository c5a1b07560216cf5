#include "ui/shell/dialogs.h"

#include "solvers/core/tr.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/draw.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QMessageBox>
#include <QTextBrowser>

namespace lockstep {
namespace {

QString keyTable()
{
    const QList<std::pair<QString, QString>> keys{
        {Tr::tr("Space"), Tr::tr("Play or pause")},
        {Tr::tr("Right, Left"), Tr::tr("One step of the chosen unit")},
        {Tr::tr("Page Down, Page Up"),
         Tr::tr("Next or previous layer, digit or placed piece. In a lesson: the slide's next "
                "step, then the next slide.")},
        {Tr::tr("Home, End"), Tr::tr("First or last step")},
        {Tr::tr("+ and -; U"), Tr::tr("Speed; the next step unit")},
        {Tr::tr("Ctrl and +, -, 0"), Tr::tr("Zoom in, out, to fit")},
        {Tr::tr("Ctrl+1, 2, 3"), Tr::tr("Lock, digits, jigsaw")},
        {Tr::tr("Arrows, Enter, R, Shift+R, H"),
         Tr::tr("In Play: choose, turn, pick up and place; hint")},
        {Tr::tr("1 to 9"), Tr::tr("In a quiz: pick an option")},
        {Tr::tr("A"), Tr::tr("Hide or show the answer")},
        {Tr::tr("F5; B"), Tr::tr("Present; blank the screen while presenting")},
        {Tr::tr("Escape"), Tr::tr("End a drag, then a field, then Present")},
        {Tr::tr("Tab; Enter"), Tr::tr("Move between controls; press a button")}};
    QString html = QStringLiteral("<h3>%1</h3><table cellpadding=3>").arg(Tr::tr("Keys"));
    for (const auto &[key, meaning] : keys)
        html +=
            QStringLiteral("<tr><td><nobr><b>%1</b></nobr></td><td>%2</td></tr>").arg(key, meaning);
    return html + QStringLiteral("</table>");
}

QString rulesOf(const Puzzle &puzzle)
{
    QString html = QStringLiteral("<h3>%1</h3>").arg(puzzle.title.toHtmlEscaped());
    for (const QString &paragraph : puzzle.rules)
        html += QStringLiteral("<p>%1</p>").arg(paragraph.toHtmlEscaped());
    return html;
}

} // namespace

void showFailure(QWidget *parent, const QString &message)
{
    auto *box =
        new QMessageBox(QMessageBox::Warning, Tr::tr("Lockstep"), message, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

QString askWhereToSave(QWidget *parent, const QString &title, const QString &suggestion,
                       const QStringList &filters)
{
    QFileDialog dialog(parent, title); // With no folder given, it opens where the user last was.
    dialog.selectFile(suggestion);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    // The dialog adds the suffix itself, so that it asks before replacing the file that is meant.
    const auto takeSuffix = [&dialog](const QString &filter) {
        dialog.setDefaultSuffix(filter.section(u'.', -1).chopped(1));
    };
    takeSuffix(filters.front());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, takeSuffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

void showHelp(QWidget *parent, const QList<Puzzle> &puzzles, const QString &first)
{
    QString html = keyTable();
    for (const Puzzle &puzzle : puzzles)
        html.insert(puzzle.id == first ? 0 : html.size(), rulesOf(puzzle));

    auto *dialog = new QDialog(parent);
    dialog->setObjectName("help");
    dialog->setWindowTitle(Tr::tr("Rules and keys"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto *text = new QTextBrowser;
    text->setHtml(html);
    text->document()->setDocumentMargin(em());
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    column({text, buttons}, dialog)->setContentsMargins(8, 8, 8, 8);
    dialog->resize(QSize(52 * em(), 50 * em()).boundedTo(parent->size() * 0.92));
    dialog->open();
}

} // namespace lockstep
