#pragma once

#include "solvers/check/program.h"

namespace lockstep::check {

/// What a program did on one input.
struct Run {
    Verdict verdict = Verdict::Accepted; ///< Accepted if it answered, rightly or not.
    Finding::Detail detail = Finding::None;
    QString printed = {};
    QByteArray errors = {};
    qint64 microseconds = 0; ///< Inside the learner's function.
};

/// Thrown where a check cannot go on, through no fault of the program. It has no message if the
/// check was cancelled.
struct Interruption {
    QString message;
};

/// Feeds inputs to a built program. A whole program gets a process for each. A function is called
/// for all of them in one process, as its judge does, by one of the drivers in `harness`.
///
/// A driver reads two lines for a case, a JSON list of words and a word. It sends all that the
/// learner prints to standard error, and keeps standard output for these lines:
///
///     = MICROSECONDS ANSWER     the function returned
///     ?                         there is no such function
///     ! MODULE                  it needs a module that is not installed
///     + SITE QUEUE FIELD...     when recording: an item joins a queue, from some place in the code
///     - SITE QUEUE FIELD...     or is taken from one; a FIELD is 'TEXT, #NUMBER or ?
class Session
{
public:
    /// Inputs to send together. More would waste time past a failure, and fewer on waiting.
    static constexpr qsizetype batchSize = 12;

    Session(const Program &program, Progress progress)
        : m_program(program), m_progress(std::move(progress))
    {}

    /// A run for each input, up to the first that gives no answer. The next call begins afresh
    /// after such a run.
    QList<Run> run(const QStringList &inputs);
    /// The notes that the driver takes on @p input, in a process of its own, up to its limits.
    QByteArray record(const QString &input) const;

private:
    Run call();
    Run runWhole(const QString &input) const;

    const Program &m_program;
    Progress m_progress;
    std::optional<Process> m_process;
};

} // namespace lockstep::check
