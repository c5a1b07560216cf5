#pragma once

#include "solvers/check/processtree.h"
#include "solvers/core/progress.h"

#include <optional>

namespace lockstep::check {

struct Command {
    QString program;
    QStringList arguments = {};
    QString folder = {};
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
};

/// Why a wait for a process is over.
enum class End {
    Ready,
    Exited,
    OutOfTime,
    Idle,
    OutOfMemory,
    TooMuchOutput,
    TooManyThreads,
    NotStarted,
    Cancelled
};

/// A running command that is held to its limits. Its ProcessTree does what each system does
/// differently. Destruction ends all of it.
class Process
{
public:
    Process(const Command &command, const Limits &limits);

    void write(const QByteArray &bytes) { m_process.write(bytes); }
    void closeInput() { m_process.closeWriteChannel(); }
    /// Blocks until @p isReady, if it is given, accepts the output. Each wait has the whole time
    /// limit, which counts processor time, so that a busy machine changes nothing.
    End wait(const Progress &progress, const std::function<bool(const QByteArray &)> &isReady = {});

    QByteArray &output() { return m_output; }
    /// The end of standard error.
    QByteArray &errors() { return m_errors; }
    /// Once it has exited: 0 for success, and the system's words for a fault.
    int exitCode() const
    {
        return m_process.exitStatus() == QProcess::CrashExit ? -1 : m_process.exitCode();
    }
    QString fault() const { return ProcessTree::faultOf(m_process); }

private:
    Limits m_limits;
    QProcess m_process;
    std::optional<ProcessTree> m_tree;
    QByteArray m_output;
    QByteArray m_errors;
};

} // namespace lockstep::check
