#pragma once

#include "solvers/lock/problem.h"
#include "solvers/lock/strategy.h"

namespace lockstep::lock {

/// What the window says about a search or a mistake.
struct StrategyInfo {
    QString id; ///< What lessons store.
    QString title;
    QString summary;
    Problem example = {}; ///< A small lock on which it shows its nature.
};

StrategyInfo infoOf(Strategy strategy);
Strategy strategyWithId(const QString &id, Strategy fallback);

} // namespace lockstep::lock
