#pragma once

#include "ui/document/display.h"
#include "ui/lock/model/solution.h"

namespace lockstep::lock {

/// What has just happened and why; a line for each search, if there are two.
QString narration(const Solution &solution, Step step);

/// What goes on all the way between two marks of the track.
QString passage(const Solution &solution, Step from, Step to);

} // namespace lockstep::lock
