#pragma once

#include "solvers/lock/trace.h"

namespace lockstep::lock {

/// Takes down what a search does, ours or anyone's. It accepts any order and any move.
class Recorder
{
public:
    explicit Recorder(const Problem &problem, std::optional<Strategy> strategy = {},
                      Order order = {});

    /// What has been recorded so far.
    const Trace &trace() const { return m_trace; }

    /// An entry that no expansion led to, such as the start.
    Index seed(Code code, bool fromTarget = false);
    /// @p code joins from the entry that was taken last. If it has joined before, that is @p again.
    Index push(Code code, Verdict again = Verdict::Repeat);
    /// The neighbour @p turn away was looked at and did not join.
    void pass(int turn, Verdict why);
    void take(Index entry, bool skips = false);
    void beginLayer(Index size);
    /// For a search that does not keep to the size that it began with.
    void endLayer() { m_trace.stages.back().size = m_trace.size() - m_trace.stages.back().first; }
    /// @p leftOver lists all the entries that still wait, next to leave first.
    Trace finish(Outcome outcome, int printed, const QList<Code> &path,
                 std::vector<Index> leftOver);

private:
    Index add(const Entry &entry);
    void sortByDepth();
    void noteTouches();

    Trace m_trace;
    Neighbours m_neighbours{0, 0}; ///< Of the entry that was taken last.
    int m_looks = 0;
};

/// One thing that a program was seen to do with a code.
struct Deed {
    enum Kind { Push, Take } kind;
    Code code;
};

/// The trace of a program that did @p deeds and printed @p printed. It takes the oldest waiting
/// entry of a code, and a code that the lock does not have is left out.
Trace traceOf(const Problem &problem, std::span<const Deed> deeds, int printed);

} // namespace lockstep::lock
