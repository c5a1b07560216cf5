#pragma once

#include "solvers/core/exam.h"

namespace lockstep::digits {

extern const Exam exam;

} // namespace lockstep::digits
