#pragma once

#include "solvers/core/exam.h"
#include "solvers/lock/problem.h"

namespace lockstep::lock {

/// Locks that the judge allows, and that expose mistakes which random ones hardly ever do.
QList<CaseGroup> testCases(quint32 seed);

/// Whether the judge could give @p problem.
bool isAllowed(const Problem &problem);

/// Allowed locks with fewer dead ends, with the target nearer the start, or on later wheels.
QList<Problem> simplerThan(const Problem &problem);

} // namespace lockstep::lock
