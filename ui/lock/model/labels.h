#pragma once

#include "ui/document/display.h"
#include "ui/lock/model/solution.h"

/// The few words on the answer card, a neighbour's chip and a cell's tag.
namespace lockstep::lock {

Answer answerOf(const Solution &solution);

/// A word or two, and its colour.
std::pair<QString, Tone> describe(Verdict verdict, bool isTarget);

/// A code and what is known of it so far, for hovering.
QString describe(const Frame &frame, Code code);

} // namespace lockstep::lock
