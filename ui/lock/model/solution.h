#pragma once

#include "solvers/lock/breach.h"
#include "ui/lock/model/frame.h"

#include <QJsonObject>

#include <memory>

namespace lockstep::lock {

/// All that the page shows of one problem. Copies share the large parts, which never change.
struct Solution {
    std::shared_ptr<const Trace> trace;
    std::shared_ptr<const Trace> rival; ///< Only when two searches are compared.
    std::shared_ptr<const Analysis> analysis;
    std::shared_ptr<const std::vector<bool>> onShortestPath; ///< By code.
    std::optional<Breach> breach = {};                       ///< Of a rival that was recorded.

    std::optional<Step> partsAt = {}; ///< firstDifference(), if the rival is a mistake.

    explicit operator bool() const { return bool(trace); }
    const Problem &problem() const { return trace->problem; }

    /// Side by side, a search that ends first waits at its finish, and no path is replayed.
    Frame frame(Step step) const;
    Frame rivalFrame(Step step) const;

    /// Number @p way of the shortest paths, in the order of their turns, or else the last.
    QList<Code> shortestPath(int way) const;

    /// The first step at which two searches look different. Nothing if they never do.
    std::optional<Step> firstDifference() const;

    /// Where a recorded rival breaks a rule, or else where it ends.
    Step faultStep() const;

    /// Its units are line, state and layer.
    Track track() const;
    QJsonObject positionToJson(Step step) const;
    Step positionFromJson(const QJsonObject &position) const;
};

/// Reuses whatever of @p earlier still holds. @p order is the rival's.
std::optional<Solution> solveLock(const Problem &problem, Strategy strategy,
                                  std::optional<Strategy> rival, const Progress &progress,
                                  const Solution &earlier = {}, Order order = {});

/// @p solution with the search that was recorded of a @p failure as its rival, if there is one.
Solution withRecording(Solution solution, const Failure &failure);

/// What lessons call the phases.
const QStringList &phaseIds();

} // namespace lockstep::lock
