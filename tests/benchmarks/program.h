#pragma once

#include "solvers/core/random.h"

/// Rows that run the real program, timed by the processor time that it uses.
namespace lockstep::bench {

/// The peak memory of `solve lock --json` on the largest lock. The system reports the peak over
/// all children, this program's own size included, so this has to run before anything else.
void printLargestLock();

/// `solve` on some cases of each puzzle, and on ten times as many.
void printScaling(Random &random);

} // namespace lockstep::bench
