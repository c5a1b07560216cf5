#pragma once

#include "solvers/lock/problem.h"
#include "solvers/lock/strategy.h"

#include <vector>

namespace lockstep::lock {

/// An index of an entry or of an expansion.
using Index = quint32;
constexpr Index never = 0xffffffff;

/// One push. A code can have several entries.
struct Entry {
    Code code = 0;
    Index parent = never;   ///< The entry that was being expanded.
    Index poppedAt = never; ///< The expansion that took this entry out.
    quint32 cost : 27 = 0;  ///< Turns from the end that it grew from.
    quint32 turn : 4 = 0;   ///< Which of its parent's neighbours it is.
    quint32 fromTarget : 1 = 0;
};

/// One pop.
struct Expansion {
    Index entry = 0;
    Index pushed = 0; ///< How many entries there were when it was over.
};

/// A code's first push and first pop, kept by code so that a map reads them in order.
struct Visit {
    static constexpr Index dead = never - 1;

    Index entry = never; ///< `dead` for a dead end that was never pushed.
    Index expansion = never;
};

/// A coarse step: a layer, or a run of expansions for a search that has no layers.
struct Stage {
    Index first = 0; ///< Its first expansion.
    Index size = 0;  ///< How many it set out to make.
};

enum class Outcome { Opened, StartDead, TargetDead, RanDry, Capped };

enum class Verdict {
    New,
    Closer, ///< A* found a shorter way to a code that is waiting.
    Repeat, ///< Pushed although it was pushed before.
    Seen,
    Dead,
    OffTheEnd, ///< The search does not wrap.
    Meets,     ///< The other end's search has it.
    NotTried,  ///< The search stopped first.
};

/// Everything that a search did, in order. Any moment follows by comparing indices.
struct Trace {
    Problem problem;
    Strategy strategy = Strategy::BreadthFirst;
    std::vector<Entry> entries;
    std::vector<Expansion> expansions;
    std::vector<Visit> visits;
    std::vector<Stage> stages;
    Index seeds = 0;   ///< Entries pushed before the first expansion.
    int lastTurns = 0; ///< How many neighbours the last expansion tried.
    Outcome outcome = Outcome::RanDry;
    int printed = -1; ///< What a program that searches this way prints.
    QList<Code> path; ///< From start to target, if it opened.

    Index size() const { return Index(expansions.size()); }
    const Entry &expanded(Index expansion) const { return entries[expansions[expansion].entry]; }
    Index pushedBefore(Index expansion) const
    {
        return expansion == 0 ? seeds : expansions[expansion - 1].pushed;
    }

    int stageOf(Index expansion) const;
    /// Whether the code had been taken out before, and is skipped for that.
    bool isSkipped(Index expansion) const;
    int turnsTried(Index expansion) const;
    Verdict verdict(Index expansion, int turn) const;
    /// The codes from the entry's own end of the search to it.
    QList<Code> pathTo(Index entry) const;
    /// The most entries that waited at once during the first @p count expansions.
    Index peakQueue(Index count) const;
    /// Up to @p most entries, next to leave first, of those that wait after @p popped pops and
    /// @p pushed pushes.
    std::vector<Index> waiting(Index popped, Index pushed, size_t most) const;
    /// Lower leaves an A* queue sooner: least estimate, then most turns made, then newest.
    quint64 priority(Index entry) const;
};

constexpr bool joins(Verdict verdict)
{
    return verdict <= Verdict::Repeat;
}

} // namespace lockstep::lock
