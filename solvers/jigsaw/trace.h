#pragma once

#include "solvers/core/progress.h"
#include "solvers/jigsaw/problem.h"

#include <optional>
#include <vector>

namespace lockstep::jigsaw {

/// An index of an event.
using Index = quint32;
constexpr Index never = 0xffffffff;

/// One step of backtracking. A Try is followed at once by its Reject or Place. After a Place come
/// the tries for the next slot, or Found if the row is full, and in the end its TakeBack.
struct Event {
    enum Kind : quint8 { Try, Reject, Place, Found, TakeBack };

    Kind kind = Try;
    quint8 place = 0; ///< Which slot of the row it concerns; the last one for Found.
    quint8 piece = 0;
    quint8 turn = 0;
    Index parent = never;    ///< The Place event of the slot to its left.
    Index takenBack = never; ///< For a Place, its TakeBack, if the recording gets that far.
    Index tries = 0;         ///< Made so far, this event included.
    Index chains = 0;        ///< Found so far, this event included.

    Slot slot() const { return {piece, turn}; }
};

/// The start of a backtracking search, or all of it. Any moment follows from one event.
struct Trace {
    Problem problem;
    std::vector<Event> events;
    bool isCapped = false; ///< The search goes on after the last event.

    // The events of one kind, in order, for stepping by a coarser unit.
    std::vector<Index> verdicts; ///< Reject and Place.
    std::vector<Index> places;
    std::vector<Index> finds;
    std::vector<std::vector<Index>> placesBySlot;

    Index size() const { return Index(events.size()); }

    /// The pieces that stand after @p event. One that is being tried, is rejected or has been
    /// taken back is not among them.
    Placement placementAt(Index event) const;
    /// The Reject and Place events for the slot after the Place event @p parent, or for the first
    /// slot if that is `never`: one level of the search tree.
    std::vector<Index> childrenOf(Index parent) const;
    /// How many partial chains of each length, from 1 up, have been built by @p event.
    QList<Index> partialChainsAt(Index event) const;
};

/// Enough for a typical problem of the judge's largest size.
constexpr Index eventCap = 500'000;

/// Tries the pieces in order, each in every turn, and records up to @p cap events, which must be
/// at least one. Returns nothing if @p progress asks to stop.
std::optional<Trace> search(const Problem &problem, const Progress &progress = {},
                            Index cap = eventCap);

} // namespace lockstep::jigsaw
