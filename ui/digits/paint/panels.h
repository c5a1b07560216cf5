#pragma once

#include "ui/digits/model/digitsdocument.h"
#include "ui/paint/panel.h"

namespace lockstep::digits {

/// The moves for each digit, as far as @p scene shows them.
QList<Bar> barsOf(const Run &run, const Scene &scene, Step step);
/// The numbers on the way, as far as @p scene shows them.
QList<Number> pathSoFar(const Run &run, const Scene &scene, Step step);

/// The side panels that are open in @p document now, for any step of its run.
std::function<QList<Panel>(const Scene &, Step)> panelsOf(const DigitsDocument &document);

} // namespace lockstep::digits
