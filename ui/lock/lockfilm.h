#pragma once

#include "ui/export/film.h"
#include "ui/lock/mapgeometry.h"
#include "ui/lock/scene.h"

namespace lockstep::lock {

/// How the page is looking at a solution.
struct Viewpoint {
    bool tree = false;
    Camera camera = {};
    std::optional<Code> selected = {};
    bool explains = false;
    QList<Code> trail = {}; ///< Not empty in Play, when it takes the search's place.

    Scene sceneOf(const Solution &solution, const Frame &frame) const;
};

/// The padlock beside the map or the tree, or two searches side by side.
Film filmOf(const Solution &solution, const Viewpoint &viewpoint);

} // namespace lockstep::lock
