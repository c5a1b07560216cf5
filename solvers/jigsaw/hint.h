#pragma once

#include "solvers/core/progress.h"
#include "solvers/jigsaw/problem.h"

#include <optional>

namespace lockstep::jigsaw {

// Both return nothing if @p progress asks to stop. @p found lists chains, each at most once.

/// The first chain, in backtracking's order, that leaves every piece of @p placement as it stands
/// and is not among @p found. Empty if there is none.
std::optional<Chain> complete(const Problem &problem, const Placement &placement,
                              const QList<Chain> &found = {}, const Progress &progress = {});

struct Hint {
    enum Kind {
        Place,    ///< Put this piece, so turned, in the first gap.
        TakeBack, ///< No new chain keeps all that is placed; remove this piece.
        Finished, ///< The placement is a chain that was not found before.
        NoneLeft, ///< Every chain has been found, or there is none.
    };

    Kind kind = NoneLeft;
    int place = -1; ///< The index in the placement, for Place and TakeBack.
    Slot slot;
};

/// One move towards a chain that is not among @p found. Following hints always ends in one.
std::optional<Hint> hint(const Problem &problem, const Placement &placement,
                         const QList<Chain> &found = {}, const Progress &progress = {});

} // namespace lockstep::jigsaw
