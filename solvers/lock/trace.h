#pragma once

#include "solvers/lock/problem.h"
#include "solvers/lock/strategy.h"

#include <optional>
#include <span>
#include <vector>

namespace lockstep::lock {

/// An index of an entry or of an expansion.
using Index = quint32;
constexpr Index never = 0xffffffff;

/// One push. A code can have several entries.
struct Entry {
    Code code = 0;
    Index parent = never;   ///< The entry that was being expanded, if any.
    Index poppedAt = never; ///< The expansion that took this entry out.
    quint32 cost : 27 = 0;  ///< Turns from the end that it grew from.
    quint32 look : 4 = 0;   ///< Which of its parent's looks pushed it.
    quint32 fromTarget : 1 = 0;

    Index rank() const { return 2 * cost + fromTarget; } ///< What Trace::byDepth sorts by.
};

/// One pop.
struct Expansion {
    Index entry = 0;
    Index pushed : 31 = 0; ///< How many entries there were when it was over.
    Index skipped : 1 = 0; ///< The search passed over it, as a code that it had expanded before.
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

enum class Outcome {
    Opened,
    StartDead,
    TargetDead,
    RanDry,
    Capped,
    Stopped,    ///< A recorded search gave its answer.
    Unfinished, ///< Its recording ends with no answer.
};

enum class Verdict : quint8 {
    New,
    Closer, ///< A* found a shorter way to a code that is waiting.
    Repeat, ///< Pushed although it was pushed before.
    Seen,
    Dead,
    OffTheEnd, ///< The search does not wrap.
    Meets,     ///< The other end's search has it.
    NotTried,  ///< The search stopped first.
};

/// What an expansion made of one code. It has room for as many as a code has neighbours; any
/// further pushes are entries alone.
struct Look {
    static constexpr int none = 15;

    quint8 turn : 4 = none; ///< As Neighbours numbers it, or `none` for any other move.
    Verdict verdict : 4 = Verdict::NotTried;
};

/// Everything that a search did, in order, as a Recorder took it down. Any moment follows by
/// comparing indices.
struct Trace {
    static constexpr Index peakStride = 1024;

    Problem problem;
    std::optional<Strategy> strategy; ///< If it is one of ours. It explains, but decides no fact.
    Order order;
    std::vector<Entry> entries;
    std::vector<Expansion> expansions;
    std::vector<Look> looks;
    std::vector<Index> leftOver; ///< The entries that never left, next to leave first.
    std::vector<Visit> visits;
    std::vector<Stage> stages;
    std::vector<Index>
        byDepth; ///< The entries by cost, each cost's from the start before those from the target.
    std::vector<Index> peaks;                      ///< peakQueue() of each multiple of peakStride.
    std::vector<std::pair<Code, Index>> shortcuts; ///< The entries that were Closer, sorted.
    /// By wheel and digit: after how many expansions a code with it had joined or been next to one.
    std::array<std::array<Index, 10>, maxTracedWheels> touchedAt{};
    Index seeds = 0;        ///< Entries pushed before the first expansion.
    bool isByDepth = false; ///< A recorded search queued nothing after something deeper.

    Outcome outcome = Outcome::RanDry;
    int printed = -1; ///< What a program that searches this way prints.
    QList<Code> path; ///< From start to target, if it opened.

    Index size() const { return Index(expansions.size()); }
    const Entry &expanded(Index expansion) const { return entries[expansions[expansion].entry]; }
    Index pushedBefore(Index expansion) const
    {
        return expansion == 0 ? seeds : expansions[expansion - 1].pushed;
    }

    bool isLayered() const { return strategy && worksInLayers(*strategy); }
    /// Whether its rounds are whole layers, each of which waits in one piece.
    bool isInLine() const { return isLayered() && !isStack() && strategy != Strategy::SizeInLoop; }
    bool isStack() const { return strategy && usesStack(*strategy); }
    bool hasTwoEnds() const { return seeds == 2 && entries[1].fromTarget; }
    /// Whether a recording has the takes and not the pushes, so that no depth is known.
    bool isPartial() const
    {
        return !strategy && size() > 2 && entries.size() == size() &&
               entries.back().parent == never;
    }
    int stageOf(Index expansion) const;
    std::span<const Look> looksOf(Index expansion) const;
    Code lookedAt(Index expansion, int look) const;
    /// The verdict on the neighbour @p turn away, if it is among the first @p known looks.
    Verdict verdict(Index expansion, int turn, int known = Look::none) const;
    /// The codes from the entry's own end of the search to it, or the last @p most of them.
    QList<Code> pathTo(Index entry, Index most = never) const;
    /// The entries of one cost and end among the first @p pushed, oldest first.
    std::span<const Index> atDepth(int cost, bool fromTarget, Index pushed) const;
    /// The most entries that waited at once during the first @p count expansions.
    Index peakQueue(Index count) const;
    /// Up to @p most entries, next to leave first, of those that wait after @p popped pops and
    /// @p pushed pushes.
    std::vector<Index> waiting(Index popped, Index pushed, size_t most) const;
};

constexpr bool joins(Verdict verdict)
{
    return verdict <= Verdict::Repeat;
}

} // namespace lockstep::lock
