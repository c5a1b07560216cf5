#include "ui/window/worksheetdialog.h"

#include "solvers/core/tr.h"
#include "ui/export/worksheet.h"
#include "ui/paint/draw.h"
#include "ui/widgets/controls.h"
#include "ui/window/dialogs.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QRandomGenerator>
#include <QSpinBox>

#include <limits>

namespace lockstep {

void askAboutWorksheet(QWidget *parent, const Document &document, bool print,
                       const std::function<void(const WorksheetChoices &)> &then)
{
    auto *dialog = new QDialog(parent);
    dialog->setWindowTitle(Tr::tr("%1: worksheet").arg(document.outline().title));
    dialog->setMinimumWidth(26 * em());
    auto *form = new QFormLayout(dialog);
    const auto cases = int(document.cases().count);
    QComboBox *source = comboBox(Tr::tr("Source"), "source",
                                 {Tr::tr("New problems"),
                                  cases > 1 ? Tr::tr("The list of %Ln case(s)", nullptr, cases)
                                            : Tr::tr("The problem that is open"),
                                  Tr::tr("My problems, from a file…")});
    form->addRow(Tr::tr("Source"), source);
    const auto addNumber = [form, source](const QString &label, int least, int most, int value) {
        auto *box = new QSpinBox;
        box->setRange(least, most);
        box->setValue(value);
        form->addRow(label, box);
        QObject::connect(source, &QComboBox::currentIndexChanged, box, [box](int index) {
            box->setEnabled(index == WorksheetChoices::Generated);
        });
        return box;
    };
    const QSpinBox *count =
        addNumber(Tr::tr("Problems"), 1, Worksheet::mostProblems, Worksheet().count);
    const QSpinBox *seed = addNumber(Tr::tr("Seed"), 0, std::numeric_limits<int>::max(),
                                     QRandomGenerator::global()->bounded(10000));
    QComboBox *paper = comboBox(Tr::tr("Paper"), "paper", {Tr::tr("A4"), Tr::tr("Letter")});
    form->addRow(Tr::tr("Paper"), paper);
    auto *apart = new QCheckBox(Tr::tr("Put the answers in a file of their own"));
    apart->setObjectName("keyApart");
    apart->setChecked(true);
    form->addRow(apart);
    apart->setVisible(!print);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    openDialog(dialog, [=] {
        then({WorksheetChoices::Source(source->currentIndex()), count->value(),
              quint32(seed->value()),
              paper->currentIndex() == 0 ? QPageSize::A4 : QPageSize::Letter, apart->isChecked(),
              print});
    });
}

} // namespace lockstep
