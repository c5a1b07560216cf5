#pragma once

#include "ui/document/quiz.h"
#include "ui/lock/model/solution.h"

namespace lockstep::lock {

/// What leaves next, what joins, and how far the target is, as far as each can be asked at @p step.
/// With a @p subject, the first question is how far that is.
QList<Question> stepQuestions(const Solution &solution, Step step, std::optional<Code> subject);

} // namespace lockstep::lock
