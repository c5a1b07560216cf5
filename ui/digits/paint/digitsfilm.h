#pragma once

#include "ui/digits/model/digitsdocument.h"
#include "ui/paint/film.h"

namespace lockstep::digits {

/// The run, or outside Watch one picture with no caption yet.
Film filmOf(const DigitsDocument &document);

/// A pair, with a dial for each digit to draw on.
Exercise exercise(int number, quint32 seed);
Result<Exercise> exerciseOn(const Problem &problem);

} // namespace lockstep::digits
