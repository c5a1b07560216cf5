#pragma once

#include "solvers/lock/problem.h"
#include "ui/shell/puzzle.h"

namespace lockstep::lock {

Puzzle puzzle();

/// A case from pasted text, with what the student's program printed if the text says so.
struct PastedCase {
    Problem problem;
    int printed = 0;
};

/// Reads as puzzle().read does, but a lone list or code fills its place in @p problem.
Reader readerOver(const Problem &problem);

} // namespace lockstep::lock
