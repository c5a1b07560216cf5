#pragma once

#include "solvers/core/progress.h"
#include "solvers/lock/trace.h"

#include <optional>

namespace lockstep::lock {

/// A mistaken search gives up after this many pushes, which is every code of six wheels once.
constexpr Index pushCap = 1'000'000;

/// Searches a lock of up to maxTracedWheels, recording every push and pop.
/// Returns nothing if @p progress asks to stop.
std::optional<Trace> search(const Problem &problem, Strategy strategy = Strategy::BreadthFirst,
                            const Progress &progress = {}, Order order = {});

} // namespace lockstep::lock
