#pragma once

#include "solvers/core/exam.h"

namespace lockstep::jigsaw {

extern const Exam exam;

} // namespace lockstep::jigsaw
