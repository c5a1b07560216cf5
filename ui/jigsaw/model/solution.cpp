#include "ui/jigsaw/model/solution.h"

namespace lockstep::jigsaw {
namespace {

Askable askableIn(const Trace &trace)
{
    const int size = trace.problem.size();
    const Index lastFind = trace.finds.empty() ? 0 : trace.finds.back();
    Askable askable;
    for (const Index index : trace.places) {
        const Event &event = trace.events[index];
        if (event.place > 0)
            askable.joined.push_back(index);
        // With up to three pieces left, a learner can work it out.
        const bool fair =
            event.place >= std::max(size - 4, int(size > 3 && !trace.placesBySlot[1].empty())) &&
            (event.place < size - 1 || size == 1);
        if (fair && event.takenBack != never)
            askable.starts[trace.events[event.takenBack].chains > event.chains].push_back(index);
        else if (fair && index < lastFind)
            askable.starts[1].push_back(index);
    }
    return askable;
}

} // namespace

const QStringList &eventIds()
{
    static const QStringList ids{"try", "reject", "place", "found", "take-back"};
    return ids;
}

Scene Solution::sceneAt(Step step) const
{
    Scene scene{problem(), Board::fresh(problem().size())};
    if (step == last() && table.total() > 0) {
        scene.board = scene.board.laid(table.chainAt(0));
        scene.hasTray = false;
    }
    if (const Event *event = eventAt(step)) {
        Placement placement = trace->placementAt(Index(step - 1));
        if (event->kind == Event::Try || event->kind == Event::Reject) {
            placement[event->place] = event->slot();
            scene.offered = event->piece;
            scene.judgesOffer = event->kind == Event::Reject;
        }
        scene.board = scene.board.laid(placement);
    }
    return scene;
}

Track Solution::track() const
{
    if (filling)
        return filling->track();
    QList<Mark> marks{{0, {}, 0.3}};
    for (const Index index : trace->placesBySlot.front()) {
        const Event &event = trace->events[index];
        marks.append({index + Step{1}, event.turn == 0 ? letterOf(event.piece) : QString()});
    }
    marks.append(Mark{last()});
    const auto stopsAt = [trace = trace](Event::Kind kind) {
        return [trace, kind](Step step) {
            return trace->events[step - 1].kind == kind ||
                   trace->events[step - 1].kind == Event::Found;
        };
    };
    return {last(),
            marks,
            {{[](Step) { return true; }, 650},
             {stopsAt(Event::Place), 800},
             {stopsAt(Event::Found), 1500}},
            1};
}

QJsonObject Solution::positionToJson(Step step) const
{
    if (filling)
        return filling->positionToJson(step);
    const Event *event = eventAt(step);
    if (!event)
        return step == 0 ? QJsonObject() : QJsonObject{{"end", true}};
    Placement branch = trace->placementAt(Index(step - 1)).first(event->place);
    branch.append(event->slot());
    return {{"branch", placementToText(branch)}, {"event", eventIds()[event->kind]}};
}

Step Solution::positionFromJson(const QJsonObject &position) const
{
    if (filling)
        return filling->positionFromJson(position);
    if (position["end"].toBool())
        return last();
    // Goes down the branch as far as the recording does.
    Index verdict = never;
    const Placement branch =
        placementFromText(position["branch"].toString(), problem().size()).value_or(Placement());
    for (const Slot slot : branch) {
        const std::vector<Index> children = trace->childrenOf(verdict);
        const auto child = std::ranges::find(
            children, slot, [this](Index index) { return trace->events[index].slot(); });
        if (child == children.end())
            break;
        verdict = *child;
        if (trace->events[verdict].kind == Event::Reject)
            break;
    }
    if (verdict == never)
        return 0;
    const qsizetype kind = eventIds().indexOf(position["event"].toString());
    if (const Index takenBack = trace->events[verdict].takenBack;
        kind == Event::TakeBack && takenBack != never)
        return takenBack + Step{1};
    return verdict + Step{1} + (kind == Event::Found) - (kind == Event::Try);
}

std::optional<Solution> solveJigsaw(const Problem &problem, const Progress &progress)
{
    // The recording is capped and quick; the table is what takes time and is worth reporting.
    auto trace = search(problem, Progress([&](const Report &) { return progress.report({}); }));
    const auto table = trace ? ChainTable::build(problem, progress) : std::nullopt;
    if (!trace || !table)
        return std::nullopt;
    auto askable = std::make_shared<Askable>(askableIn(*trace));
    return Solution{*table, std::make_shared<Trace>(std::move(*trace)), std::move(askable)};
}

} // namespace lockstep::jigsaw
