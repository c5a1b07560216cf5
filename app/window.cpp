#include "app/arguments.h"
#include "app/commands.h"
#include "app/console.h"
#include "app/puzzles.h"
#include "solvers/check/source.h"
#include "solvers/core/text.h"
#include "solvers/core/tr.h"
#include "ui/window/mainwindow.h"

#include <QApplication>
#include <QFileInfo>
#include <QIcon>
#include <QStandardPaths>

#include <algorithm>

namespace lockstep::app {

void checkWindowArguments(const QStringList &words)
{
    const auto isFile = [](const QString &word) {
        return QFileInfo::exists(word) || isLesson(word);
    };
    if (words.size() > 1 && std::ranges::all_of(words, isFile) && !puzzleNamed(words.front()))
        fail(ExitCode::BadInput, Tr::tr("Lockstep opens one file at a time."));
    const qsizetype understood = puzzleNamed(words.value(0)) ? 2 : isFile(words.value(0));
    if (words.size() > understood)
        fail(ExitCode::BadInput, Tr::tr("“%1” is not expected here. See “lockstep --help”.")
                                     .arg(excerpt(words[understood])));
}

void openWindow(const QStringList &words)
{
    const auto named = puzzleNamed(words.value(0));
    std::optional<QString> text;
    const bool isProgram =
        named && (QFileInfo(words.value(1)).isDir() || check::isNamedAsProgram(words.value(1)));
    if (isProgram && !QFileInfo(words[1]).isDir())
        require(check::readSource(words[1]));
    if (named && words.size() == 2 && !isProgram) {
        text = readInput(words[1]);
        require(named->judge->read(*text, {}));
    }

    QApplication::setWindowIcon(QIcon(QStringLiteral(":/icons/lockstep.svg")));
    QGuiApplication::setDesktopFileName(QStringLiteral("lockstep"));
    MainWindow window(puzzles(),
                      QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation));
    if (named) {
        window.setShowsLesson(false);
        window.workspace().showPuzzle(window.workspace().indexOf(named->judge->id));
    }
    if (text)
        window.workspace().openText(*text);
    window.show();
    if (isProgram || (!named && !words.isEmpty()))
        window.openFile(words.back());
    QApplication::exec();
}

} // namespace lockstep::app
