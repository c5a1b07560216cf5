#include "ui/window/checkdialogs.h"

#include "solvers/core/tr.h"
#include "ui/document/checkup.h"
#include "ui/window/dialogs.h"

#include <QFileDialog>

namespace lockstep {
namespace {

void askForFolder(QWidget *window, const QString &title, const PathTaker &take)
{
    auto *dialog = new QFileDialog(window, title);
    dialog->setFileMode(QFileDialog::Directory);
    openDialog(dialog, [=] { take(dialog->selectedFiles().value(0)); });
}

} // namespace

void offerDialogs(Checkup &checkup, QWidget *window)
{
    QObject::connect(&checkup, &Checkup::openWanted, window, [&checkup, window](bool folder) {
        const auto open = std::bind_front(&Checkup::open, &checkup);
        if (folder)
            askForFolder(window, Tr::tr("Open a class's folder"), open);
        else
            askWhatToOpen(window, Tr::tr("Open a program"), open);
    });
    QObject::connect(&checkup, &Checkup::saveWanted, window, [&checkup, window](bool feedback) {
        if (feedback)
            askForFolder(window, Tr::tr("Choose a folder for the feedback lessons"),
                         std::bind_front(&Checkup::saveFeedback, &checkup));
        else
            askWhereToSave(window, Tr::tr("Save the table"), "class.csv", {Tr::tr("Table (*.csv)")},
                           std::bind_front(&Checkup::saveTable, &checkup));
    });
}

} // namespace lockstep
