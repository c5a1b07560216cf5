#pragma once

#include "ui/digits/scene.h"
#include "ui/export/film.h"
#include "ui/export/worksheet.h"

namespace lockstep::digits {

Film filmOf(const Run &run);
/// One picture of @p scene, with no caption yet.
Film stillOf(const Scene &scene);

/// A pair, with a dial for each digit to draw on.
Exercise exercise(int number, quint32 seed);

} // namespace lockstep::digits
