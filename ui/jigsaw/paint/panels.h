#pragma once

#include "ui/jigsaw/model/jigsawdocument.h"
#include "ui/paint/panel.h"

namespace lockstep::jigsaw {

/// The panels that have something to say now. The others give their room to the picture.
QStringList panelsOffered(const JigsawDocument &document);
/// The partial chains of each length: so far, or @p whole.
QList<Bar> barsOf(const Solution &solution, Step step, bool whole);
/// Of the backtracking program. Empty with no @p event.
QString variablesAt(const Event *event);

/// The side panels that are open in @p document now, for any step of its run.
std::function<QList<Panel>(Step)> panelsOf(const JigsawDocument &document);

} // namespace lockstep::jigsaw
