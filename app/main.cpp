#include "app/commands.h"
#include "app/console.h"
#include "solvers/core/text.h"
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
};

constexpr std::array commands{
    Command{"solve", QT_TRANSLATE_NOOP("lockstep::Tr", "Print the answer to each case."), solve},
    Command{"generate", QT_TRANSLATE_NOOP("lockstep::Tr", "Print a new problem."), generate},
};

QString helpText()
{
    QStringList lines{Tr::tr("Usage: lockstep COMMAND PUZZLE [FILE] [options]"),
                      Tr::tr("Teaches state-space search with three puzzles: lock, digits and "
                             "jigsaw."),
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

void dispatch(const QStringList &words)
{
    const QString first = words.value(0);
    const auto command = std::ranges::find_if(
        commands, [&](const Command &each) { return first == QLatin1String(each.name); });
    if (command != commands.end())
        command->run(words.sliced(1));
    else if (first == u"--help" || first == u"-h")
        printLine(helpText().toLocal8Bit());
    else if (first == u"--version" || first == u"-v")
        printLine("lockstep " LOCKSTEP_VERSION);
    else
        fail(ExitCode::BadInput,
             Tr::tr("“%1” is not a command. See “lockstep --help”.").arg(excerpt(first)));
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    return runToExit([] { dispatch(QCoreApplication::arguments().mid(1)); });
}
