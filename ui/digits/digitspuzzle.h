#pragma once

#include "ui/shell/puzzle.h"

namespace lockstep::digits {

Puzzle puzzle();

} // namespace lockstep::digits
