#pragma once

#include "ui/paint/film.h"

#include "ui/lock/model/lockdocument.h"

namespace lockstep::lock {

/// The padlock beside the map or the tree, or two searches side by side.
Film filmOf(const Solution &solution, const Viewpoint &viewpoint);
/// The same, with the panels that are open.
Film filmOf(const LockDocument &document);

} // namespace lockstep::lock
