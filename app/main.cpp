#include "app/arguments.h"
#include "app/commands.h"
#include "app/console.h"
#include "solvers/core/tr.h"
#include "ui/document/language.h"

#include <QApplication>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

using namespace lockstep;
using namespace lockstep::app;

namespace {

/// How much of Qt a command needs.
enum class Needs { Core, Fonts, Display };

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

/// Qt aborts when it finds no display, and blames its plugins.
void explainMissingDisplay(QtMsgType type, const QMessageLogContext &, const QString &message)
{
    // Where there ought to be a display, Qt's warnings say what is missing.
    if (type == QtWarningMsg &&
        !(qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")))
        note(message);
    if (type != QtFatalMsg)
        return;
    applyLanguage({});
    note(Tr::tr("There is no display to open the window on. “lockstep solve” and “lockstep export” "
                "work without one."));
    std::_Exit(int(ExitCode::Failure));
}

std::unique_ptr<QCoreApplication> start(Needs needs, int &argc, char **argv)
{
    std::unique_ptr<QCoreApplication> application;
    if (needs == Needs::Core) {
        application = std::make_unique<QCoreApplication>(argc, argv);
    } else {
#if !defined(Q_OS_WIN) && !defined(Q_OS_DARWIN)
        if (needs == Needs::Fonts)
            qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
        const QtMessageHandler usual = qInstallMessageHandler(explainMissingDisplay);
        application = std::make_unique<QApplication>(argc, argv);
        qInstallMessageHandler(usual);
    }
    QCoreApplication::setApplicationName(QStringLiteral("lockstep"));
    QCoreApplication::setApplicationVersion(QStringLiteral(LOCKSTEP_VERSION));
    applyLanguage({});
    return application;
}

} // namespace

int main(int argc, char *argv[])
{
    const QByteArrayView first = argc > 1 ? argv[1] : "";
    const auto command =
        std::ranges::find_if(commands, [&](const Command &each) { return first == each.name; });
    auto application = start(command == commands.end() ? Needs::Core : command->needs, argc, argv);
    return runToExit([&] {
        const QStringList words = QCoreApplication::arguments().mid(1);
        if (command != commands.end())
            return command->run(words.sliced(1));
        if (words.contains(u"--help") || words.contains(u"-h"))
            return printLine(helpText().toLocal8Bit());
        if (words.contains(u"--version") || words.contains(u"-v"))
            return printLine("lockstep " LOCKSTEP_VERSION);
        // Bad usage is reported as such, with or without a display.
        checkWindowArguments(words);
        application.reset();
        application = start(Needs::Display, argc, argv);
        openWindow(words);
    });
}
