#pragma once

#include "ui/lock/model/lockdocument.h"
#include "ui/paint/panel.h"

namespace lockstep::lock {

using PanelMaker = std::function<QList<Panel>(const Scene &, Step)>;

/// The side panels that are open in @p document now, for any step of its run.
PanelMaker panelsOf(const LockDocument &document);

} // namespace lockstep::lock
