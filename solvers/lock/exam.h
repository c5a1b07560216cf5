#pragma once

#include "solvers/core/exam.h"

namespace lockstep::lock {

extern const Exam exam;

} // namespace lockstep::lock
