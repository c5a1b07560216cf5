#pragma once

#include "solvers/digits/trace.h"
#include "ui/document/quiz.h"

namespace lockstep::digits {

/// Question @p number about @p trace.
Question question(const Trace &trace, int number);

/// Which way the next digit turns, and how many moves are left, after @p step moves.
QList<Question> stepQuestions(const Trace &trace, Step step);

} // namespace lockstep::digits
