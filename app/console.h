#pragma once

#include "solvers/core/result.h"

#include <QByteArrayView>

#include <functional>

/// Standard input, output and error, and how a command ends.
namespace lockstep::app {

enum class ExitCode {
    Success = 0,
    Failure = 1,     ///< Anything but bad input, such as a file that cannot be written.
    BadInput = 2,    ///< Bad usage too.
    NotAccepted = 3, ///< A program that was checked.
};

/// Ends the command that runToExit() is running, with @p message on standard error.
[[noreturn]] void fail(ExitCode code, const QString &message);

/// Ends it successfully.
[[noreturn]] void finish();

/// The value in @p result, or else the end of the command with its error.
template <typename T>
T require(Result<T> result, ExitCode code = ExitCode::BadInput)
{
    if (!result)
        fail(code, result.error().message);
    return std::move(*result);
}

/// Runs @p command and returns the exit code, which is 0 only if all its output was written.
int runToExit(const std::function<void()> &command);

/// The text of the file at @p path, or of standard input if that is empty or "-".
QString readInput(const QString &path);

/// Writes a line of UTF-8 to standard output, or fails.
void printLine(QByteArrayView line);
/// Writes a line to standard error.
void note(const QString &message);

/// Whether a person is reading standard error.
bool isErrorTerminal();

} // namespace lockstep::app
