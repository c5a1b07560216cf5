#pragma once

#include "solvers/core/exam.h"
#include "solvers/lock/analysis.h"

namespace lockstep::lock {

/// Where a recorded search breaks a rule of the lock or of searching, whatever its order of
/// neighbours.
struct Breach {
    enum Rule {
        DeadEnd,
        NotOneTurn,
        SkipsNeighbour,
        DeeperFirst,
        Repeats,
        PassesTarget,
        Miscounts,
        StopsEarly
    };

    Rule rule;
    Index expansion; ///< The trace's size if it is about the end.
    Code code = 0;   ///< The one that was taken there.
    Code other = 0;  ///< The one that it went to, left out, or should have taken first.
    int turns = 0;   ///< Of its way to `code`, or to the target if it miscounts.

    bool hasOther() const
    {
        return rule == NotOneTurn || rule == SkipsNeighbour || rule == DeeperFirst;
    }
};

/// The first that could lead to what the search printed, or to its giving no answer. A harmless one
/// is passed over.
std::optional<Breach> firstBreach(const Trace &trace, const Analysis &analysis);

/// In a sentence or two.
QString describe(const Breach &breach, const Trace &trace, const Analysis &analysis);

/// The search of a program that failed on @p problem, if it was recorded.
std::optional<Trace> traceOf(const Problem &problem, const Failure &failure);

} // namespace lockstep::lock
