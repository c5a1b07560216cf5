#include "ui/lock/model/scene.h"

#include "solvers/core/tr.h"
#include "ui/lock/model/strategies.h"

namespace lockstep::lock {

Scene Scene::of(const Solution &solution, const Frame &frame)
{
    Scene scene{solution, frame, frame.path(), frame.isOver()};
    if (!frame.isOver())
        scene.current = frame.code();
    scene.fold = Fold::at(frame);
    return scene;
}

Scene Scene::ofPlay(const Solution &solution, const QList<Code> &trail)
{
    Scene scene{solution, {.trace = solution.trace.get()}, trail};
    scene.solution.rival.reset(); // It may be left from Compare.
    scene.current = trail.back();
    scene.pathIsGoal = trail.back() == solution.problem().target;
    scene.isPlay = true;
    scene.fold = Fold(solution.problem().wheels);
    for (const Code code : trail)
        scene.fold.open(code);
    scene.fold.open(trail.back(), 1);
    scene.fold.open(solution.problem().target);
    return scene;
}

std::optional<Index> Scene::focus() const
{
    if (selected && frame.hasFound(*selected))
        return frame.entryOf(*selected);
    if (frame.focus())
        return frame.focus();
    return frame.pushed > 0 ? std::optional<Index>(0) : std::nullopt;
}

QString titleOf(const Scene &scene)
{
    if (scene.answers)
        return scene.isProgram ? Tr::tr("What your program returns")
                               : Tr::tr("The right answer for each target");
    return infoOf(scene.frame.trace->strategy).title;
}

Scene Viewpoint::sceneOf(const Solution &solution, const Frame &frame) const
{
    if (!trail.isEmpty())
        return Scene::ofPlay(solution, trail);
    Scene scene = Scene::of(solution, frame);
    scene.selected = selected;
    scene.explains = explains;
    scene.pointed = pointed;
    if (selected && frame.hasFound(*selected)) {
        scene.path = frame.trace->pathTo(frame.entryOf(*selected));
        scene.pathIsGoal = selected == solution.problem().target;
    }
    if (selected) {
        for (const Code code : scene.path.mid(0, 2000) + QList{*selected})
            scene.fold.open(code);
    }
    if (explains) {
        scene.path = solution.shortestPath(way);
        scene.pathIsGoal = true;
        scene.current.reset();
        scene.fold = Fold::round(solution.problem(), scene.path + solution.analysis->seal);
    }
    if (pointed)
        scene.fold.open(*pointed);
    return scene;
}

std::array<Scene, 2> Viewpoint::sidesOf(const Solution &solution, Step step) const
{
    if (answers) {
        Scene scene{solution, {.trace = solution.trace.get()}};
        scene.solution.rival = solution.trace; // Two sides, though there may be no recording.
        scene.fold = Fold::round(solution.problem(), {});
        scene.fold.open(solution.problem().start, 2);
        scene.answers = answers;
        std::array sides{scene, scene};
        sides[1].isProgram = true;
        return sides;
    }
    std::array sides{sceneOf(solution, solution.frame(step)), Scene()};
    if (sides[0].solution.rival) {
        // One fold for both, so that a code has the same place on each side.
        sides[1] = sceneOf(solution, solution.rivalFrame(step));
        sides[0].fold.open(sides[1].fold);
        sides[1].fold = sides[0].fold;
    }
    if (const auto &breach = solution.breach;
        breach && step == solution.faultStep() && trail.isEmpty() && !selected) {
        // Only what the sentence names stays open, so that it is large.
        Fold fold = Fold::round(solution.problem(), sides[1].path);
        for (const Code code : {solution.problem().start, breach->code})
            fold.open(code, breach->rule == Breach::DeeperFirst ? 0 : 1);
        if (breach->hasOther()) {
            fold.open(breach->other);
            sides[1].selected = breach->other;
        }
        sides[0].fold = sides[1].fold = fold;
    }
    return sides;
}

} // namespace lockstep::lock
