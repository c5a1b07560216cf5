#pragma once

#include "solvers/core/result.h"
#include "solvers/digits/problem.h"

#include <QList>

namespace lockstep::digits {

/// Every pair in @p text, in any of the forms in docs/input.md. There is at least one.
Result<QList<Problem>> read(QStringView text);

/// One number, as typed in a field.
Result<Number> readNumber(QStringView text);

} // namespace lockstep::digits
