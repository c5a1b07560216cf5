#pragma once

#include "ui/shell/puzzle.h"

namespace lockstep {

/// Every puzzle, in the order of the pages and in the language that is installed.
QList<Puzzle> puzzles();

} // namespace lockstep
