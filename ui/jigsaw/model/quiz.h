#pragma once

#include "ui/document/quiz.h"
#include "ui/jigsaw/model/solution.h"

namespace lockstep::jigsaw {

/// Question @p number about a moment of the recorded search.
Question question(const Solution &solution, int number);

/// Whether the piece on offer joins; or, of a row that has just grown, what fits next and whether
/// it can be finished.
QList<Question> stepQuestions(const Solution &solution, Step step);

} // namespace lockstep::jigsaw
