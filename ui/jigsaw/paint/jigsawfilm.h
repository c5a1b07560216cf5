#pragma once

#include "ui/paint/film.h"

#include "ui/jigsaw/model/jigsawdocument.h"

namespace lockstep::jigsaw {

/// The search, or outside Watch one picture with no caption yet.
Film filmOf(const JigsawDocument &document);

/// Pieces to cut out.
Exercise exercise(int number, quint32 seed);
Result<Exercise> exerciseOn(const Problem &problem);

} // namespace lockstep::jigsaw
