#pragma once

#include "solvers/core/exam.h"

#include <QJsonObject>

#include <optional>

namespace lockstep::check {

enum class Verdict { Accepted, Wrong, Crashed, TooSlow, TooMuchMemory, DoesNotCompile };

/// Whether a run with this verdict went on until a limit stopped it, and so is costly to repeat.
constexpr bool hitsLimit(Verdict verdict)
{
    return verdict == Verdict::TooSlow || verdict == Verdict::TooMuchMemory;
}

/// What programs and lessons call it: never translated.
QString idOf(Verdict verdict);
QString titleOf(Verdict verdict);

/// What a check found out about one program. It is data, in no language, and holds nothing that
/// runs.
struct Finding {
    /// What a verdict alone does not say.
    enum Detail { None, NoEntry, Idle, TooMuchOutput, TooManyThreads, NoOutput, Prose };
    struct Group {
        const char *title;
        int size = 0;
        int ran = 0;
        int failed = 0;
    };

    QString program;
    Verdict verdict = Verdict::Accepted;
    Detail detail = None;
    int cases = 0;
    QList<Group> groups = {};
    Failure failure = {};     ///< The smallest that was found.
    bool passesAlone = false; ///< That input fails only after others,
    QString before = {};      ///< such as this one, if one is enough.
    double seconds = 0;       ///< The limit for one case.
    QString words = {};       ///< Of the compiler or the crash.
    int line = 0;             ///< Where those point, if anywhere.
    int repeatedAt = 0;       ///< The line of the class that was checked, if it has namesakes.
};

/// The verdict, with both answers or the line, as a sentence with no full stop.
QString headlineOf(const Finding &finding, const Exam &exam);
/// The case, in a sentence; empty if there is none.
QString caseOf(const Finding &finding);
/// What the evidence says of the cause, and whatever else a learner should know; it may be empty.
QString causeOf(const Finding &finding, const Exam &exam, const QVariantHash &options);
/// All of those, and the tools' own words.
QString messageOf(const Finding &finding, const Exam &exam, const QVariantHash &options);

/// @p text with no character that a terminal would obey, or that would reorder its line.
QString printable(QString text);

} // namespace lockstep::check
