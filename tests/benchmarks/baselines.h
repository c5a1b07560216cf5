#pragma once

#include "solvers/core/count.h"
#include "solvers/jigsaw/problem.h"
#include "solvers/lock/problem.h"

/// The usual methods, each as fast as it can be made without becoming another method.
namespace lockstep::bench {

// For 4, 6 or 8 wheels. Both stop as soon as they see the goal, not when it leaves the queue.
int integerQueue(const lock::Problem &problem);
int bidirectional(const lock::Problem &problem);

Count backtracking(const jigsaw::Problem &problem);
Count fullTable(const jigsaw::Problem &problem);

} // namespace lockstep::bench
