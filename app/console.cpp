#include "app/console.h"

#include "app/terminal.h"
#include "solvers/core/text.h"
#include "solvers/core/tr.h"

#include <QBuffer>
#include <QFile>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#endif

namespace lockstep::app {
namespace {

struct Exit {
    ExitCode code;
    QString message;
};

Exit outputFailure()
{
#ifdef Q_OS_WIN
    if (isMissing(stdout))
        return {ExitCode::Failure, Tr::tr("lockstep.exe cannot print in a terminal. Type "
                                          "“lockstep” without “.exe”, which runs lockstep.com.")};
#endif
    const QString cause = QString::fromLocal8Bit(std::strerror(errno));
    return {ExitCode::Failure, Tr::tr("Cannot write to standard output: %1").arg(cause)};
}

Exit attempt(const std::function<void()> &command)
try {
    command();
    return {ExitCode::Success, {}};
} catch (const Exit &exit) {
    return exit;
} catch (const std::bad_alloc &) {
    return {ExitCode::Failure, Tr::tr("There is not enough memory to finish.")};
}

} // namespace

void fail(ExitCode code, const QString &message)
{
    throw Exit{code, message};
}

void finish()
{
    throw Exit{ExitCode::Success, {}};
}

int runToExit(const std::function<void()> &command)
{
#ifdef SIGPIPE
    std::signal(SIGPIPE, SIG_IGN); // A closed pipe is then an error like any other.
#endif
    Exit exit = attempt(command);
    if ((exit.code == ExitCode::Success || exit.code == ExitCode::NotAccepted) &&
        std::fflush(stdout) != 0)
        exit = outputFailure();
    if (!exit.message.isEmpty()) {
        note(exit.message);
#ifdef Q_OS_WIN
        if (isMissing(stderr))
            showErrorBox(exit.message);
#endif
    }
    return int(exit.code);
}

QString readInput(const QString &path)
{
    if (!path.isEmpty() && path != u"-")
        return require(readTextFile(path));
#ifdef Q_OS_WIN
    if (isTerminal(stdin)) {
        QBuffer typed;
        typed.setData(readConsole());
        typed.open(QIODevice::ReadOnly);
        return require(readText(typed));
    }
    _setmode(_fileno(stdin), _O_BINARY); // Text mode would damage UTF-16.
#endif
    QFile input;
    // By its number: on Windows, Qt takes the end of a piped FILE for an error.
    if (!input.open(0, QIODevice::ReadOnly))
        fail(ExitCode::BadInput, Tr::tr("Cannot read the text: %1").arg(input.errorString()));
    return require(readText(input));
}

void printLine(QByteArrayView line)
{
    if (!write(stdout, line) || !write(stdout, "\n"))
        throw outputFailure();
}

void note(const QString &message)
{
    write(stderr, "lockstep: " + message.toUtf8() + '\n');
}

bool isErrorTerminal()
{
    return isTerminal(stderr);
}

} // namespace lockstep::app
