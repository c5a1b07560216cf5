#include "solvers/check/process.h"

#include <QElapsedTimer>

namespace lockstep::check {

Process::Process(const Command &command, const Limits &limits) : m_limits(limits)
{
    m_process.setProgram(command.program);
    m_process.setArguments(command.arguments);
    m_process.setWorkingDirectory(command.folder);
    m_process.setProcessEnvironment(command.environment);
    m_tree.emplace(m_process, limits);
}

End Process::wait(const Progress &progress, const std::function<bool(const QByteArray &)> &isReady)
{
    constexpr int millisecondsPerLook = 15;
    constexpr qsizetype errorsKept = 1 << 16;
    if (m_process.error() == QProcess::FailedToStart) {
        m_errors = m_process.errorString().toUtf8();
        return End::NotStarted;
    }
    QElapsedTimer clock;
    clock.start();
    std::optional<double> before; // Most waits are over before the first look, and cost none.
    for (qint64 nextLook = millisecondsPerLook;; m_process.waitForReadyRead(millisecondsPerLook)) {
        m_output += m_process.readAllStandardOutput();
        m_errors += m_process.readAllStandardError();
        if (m_errors.size() > 2 * errorsKept)
            m_errors = m_errors.right(errorsKept);
        if (isReady && isReady(m_output))
            return End::Ready;
        if (m_output.size() > m_limits.outputBytes)
            return End::TooMuchOutput;
        if (m_process.state() == QProcess::NotRunning)
            return End::Exited;
        if (clock.elapsed() < nextLook)
            continue;
        nextLook = clock.elapsed() + millisecondsPerLook;
        const Usage usage = m_tree->usage();
        before = before.value_or(usage.seconds);
        const double used = usage.seconds - *before;
        if (!progress.report({}))
            return End::Cancelled;
        if (usage.threads > m_limits.threads)
            return End::TooManyThreads;
        if (usage.bytes > m_limits.bytes)
            return End::OutOfMemory;
        if (used > m_limits.seconds)
            return End::OutOfTime;
        // The backstop spares a program that gets even a fiftieth of a processor.
        if (double(clock.elapsed()) / 1000 > 3 + m_limits.seconds + 50 * used)
            return End::Idle;
    }
}

} // namespace lockstep::check
