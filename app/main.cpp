#include "app/arguments.h"
#include "app/commands.h"
#include "app/console.h"
#include "app/register.h"
#include "app/startup.h"
#include "solvers/core/tr.h"

#include <algorithm>
#include <array>

using namespace lockstep;
using namespace lockstep::app;

namespace {

struct Command {
    const char *name;
    const char *summary;
    void (*run)(const QStringList &words);
    Needs needs = Needs::Core;
};

constexpr std::array commands{
    Command{"solve", QT_TRANSLATE_NOOP("lockstep::Tr", "Print the answer to each case."), solve},
    Command{"check",
            QT_TRANSLATE_NOOP("lockstep::Tr", "Find the smallest case that a program gets wrong."),
            checkPrograms},
    Command{"export", QT_TRANSLATE_NOOP("lockstep::Tr", "Draw a run as a picture or a GIF."),
            exportPicture, Needs::Fonts},
    Command{"generate", QT_TRANSLATE_NOOP("lockstep::Tr", "Print a new problem."), generate},
    Command{"worksheet",
            QT_TRANSLATE_NOOP("lockstep::Tr", "Write problems and their answers as a PDF."),
            worksheet, Needs::Fonts},
#ifdef Q_OS_WIN
    Command{"register", QT_TRANSLATE_NOOP("lockstep::Tr", "Make a double click open lessons."),
            registerLessons},
#endif
};

QString helpText()
{
    QStringList lines{
        Tr::tr("Usage: lockstep [PUZZLE [FILE]]   open the window\n"
               "       lockstep FILE.lockstep     open a lesson\n"
               "       lockstep COMMAND PUZZLE [FILE] [options]"),
        Tr::tr("Teaches state-space search with these puzzles: %1.").arg(puzzleNames()),
        {},
        Tr::tr("Commands, each with its own --help:")};
    const auto addRow = [&](const QString &name, const QString &summary) {
        lines.append(QStringLiteral("  %1%2").arg(name.leftJustified(16), summary));
    };
    for (const Command &command : commands)
        addRow(command.name, Tr::tr(command.summary));
    lines << QString() << Tr::tr("Options:");
    addRow("-h, --help", Tr::tr("Show this help."));
    addRow("-v, --version", Tr::tr("Show the version."));
    return lines.join(u'\n');
}

} // namespace

int main(int argc, char *argv[])
{
    // Help and bad usage need no display, so Qt starts in full only once the words are known.
    auto application = start(Needs::Core, argc, argv);
    const auto restart = [&](Needs needs) {
        application.reset();
        application = start(needs, argc, argv);
    };
    return runToExit([&] {
        const QStringList words = withoutQtOptions(QCoreApplication::arguments().mid(1));
        const auto command = std::ranges::find_if(
            commands, [&](const Command &each) { return words.value(0) == each.name; });
        if (command != commands.end()) {
            if (command->needs != Needs::Core)
                restart(command->needs);
            return command->run(words.sliced(1));
        }
        if (words.contains(u"--help") || words.contains(u"-h"))
            return printLine(helpText().toUtf8());
        if (words.contains(u"--version") || words.contains(u"-v"))
            return printLine("lockstep " LOCKSTEP_VERSION);
        checkWindowArguments(words);
        restart(Needs::Display);
        openWindow(words);
    });
}
