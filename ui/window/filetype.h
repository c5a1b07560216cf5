#pragma once

#include "solvers/core/result.h"

/// Only for Windows, where nothing installs the program and so nothing else registers its files.
namespace lockstep {

/// Whether this user's double click on a lesson opens it in this copy of the program.
bool opensLessons();
Status setOpensLessons(bool opens);

} // namespace lockstep
