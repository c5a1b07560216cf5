#pragma once

#include "solvers/core/result.h"
#include "solvers/lock/problem.h"
#include "ui/paint/film.h"

namespace lockstep::lock {

/// A two-wheel lock: its grid to fill with distances, and a table for its queue.
Exercise exercise(int number, quint32 seed);
/// With any other number of wheels there is no grid.
Result<Exercise> exerciseOn(const Problem &problem);

} // namespace lockstep::lock
