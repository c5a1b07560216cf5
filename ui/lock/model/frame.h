#pragma once

#include "solvers/lock/trace.h"
#include "ui/document/track.h"

#include <optional>

namespace lockstep::lock {

/// What a step does. Each is a line of the template.
enum class Phase {
    Begin,
    OpenLayer,
    Take,
    Test,
    Look, ///< At one neighbour.
    Push,
    Expanded,
    Count,
    Finished,
    Replay, ///< One code of the path that was found.
};

/// What may be seen of a trace at one step. Views read nothing later than this.
struct Frame {
    const Trace *trace = nullptr;
    Phase phase = Phase::Begin;
    std::optional<Index> expansion = {}; ///< The one in progress, or else the last.
    int look = 0;                        ///< The one in question, for Look and Push.
    int looksKnown = 0;                  ///< How many looks have their verdict.
    Index popped = 0;
    Index pushed = 0;
    int stage = 0;
    int pathIndex = 0; ///< For Replay.

    bool isOver() const { return phase >= Phase::Finished; }
    bool isOpen() const { return phase == Phase::Replay && pathIndex + 1 == trace->path.size(); }
    /// The entry that the step is about. Between layers that is the one at the front.
    std::optional<Index> focus() const;
    /// The code that the padlock shows.
    Code code() const;
    /// The last 2,000 codes of the way to that code, or the whole path that has just been found.
    QList<Code> path() const;
    Index waiting() const { return pushed - popped; }
    /// Waiting entries before this one are the frontier; the others are the next layer.
    Index frontierEnd() const;
    bool hasFound(Code code) const { return trace->visits[code].entry < pushed; }
    /// The entry of a code that has been found: its first, unless A* has found a shorter way since.
    Index entryOf(Code code) const;
    /// The template's variable `step`.
    qint64 counter() const;
};

/// Steps are spaced by the number of wheels alone, so two searches of one lock are aligned by
/// expansions at equal steps.
Step stepOf(const Trace &trace, Index expansion, Phase phase, int look = 0);
Step stepOfStage(const Trace &trace, int stage);
/// The step at which @p entry joined the queue.
Step stepOfPush(const Trace &trace, Index entry);
Step finishOf(const Trace &trace);
Step lastOf(const Trace &trace);

/// Replays nothing, so scrubbing is as cheap as playing. A step past the end gives the end.
Frame frameAt(const Trace &trace, Step step);

/// Whether the line at @p step runs at all: a neighbour that is not new has no Push.
bool happens(const Trace &trace, Step step);

} // namespace lockstep::lock
