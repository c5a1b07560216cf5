#pragma once

#include "solvers/core/count.h"
#include "solvers/core/progress.h"
#include "solvers/lock/trace.h"

#include <optional>

namespace lockstep::lock {

/// What is true of a lock, whichever way it is searched.
struct Analysis {
    int answer = -1;
    std::vector<int> distances; ///< From the start, by code; negative if it cannot be reached.
    Count shortestPaths;
    std::vector<Code> onShortestPaths;
    /// For -1: the dead ends that shut the start or the target in, whichever takes fewer.
    QList<Code> seal;
    bool sealsTarget = false;
};

std::optional<Analysis> analyse(const Problem &problem, const Progress &progress = {});

/// What a program with one mistake does on a problem.
struct Symptom {
    Strategy mistake;
    std::optional<int> printed; ///< Nothing if it was still running at the cap.
    Order order = {};
};

/// Each mistake in the order that is taught, and then in each other order that could change its
/// answer.
std::optional<QList<Symptom>> symptoms(const Problem &problem, const Progress &progress = {});

/// The first expansion at which two searches take, push or count differently; where one stops
/// first, the other's next. Nothing if they do the same throughout.
std::optional<Index> firstDifference(const Trace &one, const Trace &other);

} // namespace lockstep::lock
