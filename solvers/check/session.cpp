#include "solvers/check/session.h"

#include "solvers/core/tr.h"

#include <QRegularExpression>

namespace lockstep::check {
namespace {

/// The run of a process that did not end with an answer.
Run failureOf(End end, Process &process)
{
    static const QRegularExpression exhausted("std::bad_alloc|OutOfMemoryError|^MemoryError",
                                              QRegularExpression::MultilineOption);
    switch (end) {
    case End::Cancelled:
        throw Interruption{};
    case End::NotStarted:
        throw Interruption{
            Tr::tr("It cannot be started: %1").arg(QString::fromUtf8(process.errors()))};
    case End::OutOfTime:
        return {Verdict::TooSlow};
    case End::Idle:
        return {Verdict::TooSlow, Finding::Idle};
    case End::OutOfMemory:
        return {Verdict::TooMuchMemory};
    case End::TooMuchOutput:
        return {Verdict::Wrong, Finding::TooMuchOutput,
                printable(QString::fromUtf8(process.output().left(100)))};
    case End::TooManyThreads:
        return {Verdict::Crashed, Finding::TooManyThreads};
    case End::Ready:
    case End::Exited:
        break;
    }
    if (QString::fromUtf8(process.errors().right(2000)).contains(exhausted))
        return {Verdict::TooMuchMemory};
    const QString fault =
        process.fault().isEmpty() && process.errors().isEmpty() && process.exitCode() != 0
            ? Tr::tr("It ends with exit code %1.").arg(process.exitCode())
            : process.fault();
    return {Verdict::Crashed,
            process.exitCode() == 0 ? Finding::NoOutput : Finding::None,
            {},
            process.errors() + '\n' + fault.toUtf8()};
}

Interruption missingModule(const QByteArray &name)
{
    return {Tr::tr("It needs the Python module “%1”, which is not installed here.")
                .arg(printable(QString::fromUtf8(name.left(60))))};
}

} // namespace

QList<Run> Session::run(const QStringList &inputs)
{
    if (m_program.isCalled()) {
        if (!m_process)
            m_process.emplace(m_program.command(false), m_program.limits());
        for (const QString &input : inputs)
            m_process->write(m_program.exam().feed(input));
    }
    QList<Run> runs;
    for (const QString &input : inputs) {
        if (!m_progress.report({}))
            throw Interruption{};
        runs.append(m_program.isCalled() ? call() : runWhole(input));
        if (runs.back().verdict != Verdict::Accepted) {
            m_process.reset();
            break;
        }
    }
    return runs;
}

QByteArray Session::record(const QString &input) const
{
    Limits limits = m_program.limits();
    limits.seconds = std::min(limits.seconds, 3.0);
    limits.outputBytes = 8 << 20;
    Process process(m_program.command(true), limits);
    process.write(m_program.exam().feed(input));
    process.closeInput();
    if (process.wait(m_progress) == End::Cancelled)
        throw Interruption{};
    return process.output().left(process.output().lastIndexOf('\n'));
}

Run Session::call()
{
    const End end =
        m_process->wait(m_progress, [](const QByteArray &output) { return output.contains('\n'); });
    if (end != End::Ready)
        return failureOf(end, *m_process);
    QByteArray &output = m_process->output();
    const QByteArray line = output.left(output.indexOf('\n')).trimmed();
    output.remove(0, output.indexOf('\n') + 1);
    if (line == "?")
        return {Verdict::DoesNotCompile, Finding::NoEntry};
    if (line.startsWith("! "))
        throw missingModule(line.sliced(2));
    const qsizetype gap = line.indexOf(' ', 2);
    return {.printed = printable(QString::fromUtf8(line.mid(gap + 1, 100))),
            .microseconds = line.mid(2, gap - 2).toLongLong()};
}

Run Session::runWhole(const QString &input) const
{
    static const QRegularExpression unknownModule("^ModuleNotFoundError: No module named '(.*)'",
                                                  QRegularExpression::MultilineOption);
    constexpr int notRunnable = 126; // What a shell exits with, or one more.
    Process process(m_program.command(false), m_program.limits());
    process.write(m_program.exam().feed(input));
    process.closeInput();
    const End end = process.wait(m_progress);
    if (end == End::Exited && process.exitCode() == 0) {
        QStringList lines = printable(QString::fromUtf8(process.output().left(4000))).split(u'\n');
        for (QString &line : lines)
            line = line.trimmed();
        lines.removeAll(QString());
        return {.printed = lines.join(u'\n')};
    }
    if (const auto module = unknownModule.match(QString::fromUtf8(process.errors()));
        module.hasMatch())
        throw missingModule(module.captured(1).toUtf8());
    static const QRegularExpression lacksFile(
        "No such file|Could not find or load|Cannot find module");
    if (const QString said = QString::fromUtf8(process.errors().right(2000));
        m_program.isCommand() && said.contains(lacksFile))
        throw Interruption{Tr::tr("The command lacks a file. Confined, it sees only the files and "
                                  "folders that it names. It says: %1")
                               .arg(printable(said).trimmed().left(300))};
    const bool isUnstarted = end == End::Exited &&
                             (process.errors().startsWith("bwrap: ") ||
                              (m_program.isCommand() && process.exitCode() / 2 == notRunnable / 2));
    return failureOf(isUnstarted ? End::NotStarted : end, process);
}

} // namespace lockstep::check
