#pragma once

#include "ui/lock/model/scene.h"

#include <QStringList>

namespace lockstep::lock {

/// Why @p code is where it is, a sentence a line.
QStringList story(const Scene &scene, Code code, bool hidesFuture);

} // namespace lockstep::lock
