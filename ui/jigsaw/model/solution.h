#pragma once

#include "solvers/jigsaw/table.h"
#include "solvers/jigsaw/trace.h"
#include "ui/document/track.h"
#include "ui/jigsaw/model/board.h"
#include "ui/jigsaw/model/filling.h"

#include <QJsonObject>

namespace lockstep::jigsaw {

/// The Place events that a quiz can ask about.
struct Askable {
    std::vector<Index> joined;
    std::array<std::vector<Index>, 2>
        starts; ///< Those that cannot be finished, and those that can.
};

/// The exact count and the recorded backtracking. Step 0 is the start, step n is event n - 1, and
/// the last step sums up.
struct Solution {
    ChainTable table;
    std::shared_ptr<const Trace> trace;
    std::shared_ptr<const Askable> askable;
    /// While the table is watched, the track and its positions are this run's instead.
    std::optional<Filling> filling = {};

    const Problem &problem() const { return trace->problem; }
    Step last() const { return Step{trace->size()} + 1; }
    /// Null at the first and the last step.
    const Event *eventAt(Step step) const
    {
        return step > 0 && step < last() ? &trace->events[step - 1] : nullptr;
    }
    Scene sceneAt(Step step) const;

    /// Its units are try, placed piece and chain.
    Track track() const;
    QJsonObject positionToJson(Step step) const;
    Step positionFromJson(const QJsonObject &position) const;
};

/// What the user has singled out: a node of the tree, or a cell of the table.
struct Pick {
    std::optional<Placement> node = {};
    std::optional<Cell> cell = {};

    bool operator==(const Pick &) const = default;
};

std::optional<Solution> solveJigsaw(const Problem &problem, const Progress &progress);

/// What lessons call the kinds of event.
const QStringList &eventIds();

} // namespace lockstep::jigsaw
