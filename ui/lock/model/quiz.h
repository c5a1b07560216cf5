#pragma once

#include "ui/document/quiz.h"
#include "ui/lock/model/frame.h"

namespace lockstep::lock {

/// Question @p number about a breadth-first @p trace. When it is answered on the map, option n is
/// code n.
Question question(const Trace &trace, int number);

/// About the neighbours that expansion @p at looks at.
Question whichAreNew(const Trace &trace, Index at);

} // namespace lockstep::lock
