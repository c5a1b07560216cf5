#pragma once

#include <QStringList>

namespace lockstep::app {

/// `lockstep register`, which only Windows has.
void registerLessons(const QStringList &words);

} // namespace lockstep::app
