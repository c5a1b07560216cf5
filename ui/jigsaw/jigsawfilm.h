#pragma once

#include "ui/export/film.h"
#include "ui/export/worksheet.h"
#include "ui/jigsaw/solution.h"

namespace lockstep::jigsaw {

Film filmOf(const Solution &solution);
/// One picture of @p scene, with no caption yet.
Film stillOf(const Scene &scene);

/// Pieces to cut out.
Exercise exercise(int number, quint32 seed);

} // namespace lockstep::jigsaw
