#pragma once

#include "ui/shell/puzzle.h"

namespace lockstep::jigsaw {

Puzzle puzzle();

} // namespace lockstep::jigsaw
