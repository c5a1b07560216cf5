#include "ui/lock/paint/lockfilm.h"

#include "solvers/core/tr.h"
#include "ui/lock/model/narration.h"
#include "ui/lock/paint/mappainter.h"
#include "ui/lock/paint/padlock.h"
#include "ui/lock/paint/queue.h"
#include "ui/lock/paint/tree.h"

namespace lockstep::lock {
namespace {

void paintScene(QPainter &painter, const QRectF &rect, const Scene &scene,
                const Viewpoint &viewpoint, const Theme &theme)
{
    if (viewpoint.tree && !scene.isPlay)
        paintTree(painter, layOutTree(scene, rect, em(painter)), scene, theme);
    else
        paintMap(painter,
                 mapIn(rect, em(painter), scene.solution.problem(), viewpoint.camera,
                       viewpoint.camera.unfolds ? Fold::whole(scene.fold.wheels()) : scene.fold),
                 scene, scene.frame, theme);
}

void paintFigure(QPainter &painter, const QRectF &rect, const Solution &solution,
                 const Viewpoint &viewpoint, Step step, const Theme &theme)
{
    const qreal size = em(painter);
    const std::array sides = viewpoint.sidesOf(solution, step);
    // Returns the room above the queue.
    const auto withQueue = [&](const QRectF &room, const Scene &scene) {
        if (scene.isPlay || scene.answers)
            return room;
        const qreal height = queueHeight(size);
        paintQueue(painter,
                   layOutQueue(scene.frame, room.adjusted(0, room.height() - height, 0, 0), size,
                               bool(solution.rival)),
                   theme);
        return room.adjusted(0, 0, 0, -height - 0.3 * size);
    };
    if (sides[1].solution) {
        QRectF half(rect.topLeft(), QSizeF(rect.width() / 2 - size / 2, rect.height()));
        for (const Scene &side : sides) {
            drawText(painter, {half.topLeft(), QSizeF(half.width(), 1.5 * size)}, titleOf(side),
                     textFont(size, QFont::DemiBold), theme.text);
            paintScene(painter, withQueue(half, side).adjusted(0, 1.6 * size, 0, 0), side,
                       viewpoint, theme);
            half.moveRight(rect.right());
        }
        return;
    }
    const QRectF room = withQueue(rect, sides[0]);
    const qreal side = (viewpoint.tree ? 0.2 : 0.3) * room.width();
    paintPadlock(painter,
                 QRectF(room.topLeft(), QSizeF(side, room.height())).adjusted(size, 0, -size, 0),
                 padlockOf(sides[0]), theme);
    paintScene(painter, room.adjusted(side, 0, 0, 0), sides[0], viewpoint, theme);
}

/// Each layer's stop, with a few frames of the frontier on its way to the next.
QList<Film::Shot> shotsOf(const Solution &solution)
{
    const Track track = solution.track();
    const qsizetype stride = track.marks.size() / 80 + 1;
    QList<Film::Shot> shots;
    for (qsizetype mark = 0; mark + 1 < track.marks.size(); mark += stride) {
        const Step from = track.marks[mark].step;
        const Step to = track.marks[std::min(mark + stride, track.marks.size() - 1)].step;
        shots.append({from, qRound(1100 * track.marks[mark].weight)});
        const int between = to - from > 100 && track.marks.size() < 50 ? 5 : 0;
        for (int part = 1; part <= between; ++part)
            shots.append({track.stopBeyond(from + (to - from) * part / (between + 1), -1, 1), 70,
                          passage(solution, from, to)});
    }
    shots.append({track.last, 3000});
    return shots;
}

} // namespace

Film filmOf(const Solution &solution, const Viewpoint &viewpoint)
{
    const Problem &problem = solution.problem();
    Film film;
    film.title =
        Tr::tr("From %1 to %2 with %Ln dead end(s)", nullptr, int(problem.deadEnds.size()))
            .arg(toText(problem.start, problem.wheels), toText(problem.target, problem.wheels));
    film.paint = [=](QPainter &painter, const QRectF &rect, Step step, const Theme &theme) {
        paintFigure(painter, rect, solution, viewpoint, step, theme);
    };
    film.legend = [scene = viewpoint.sidesOf(solution, 0)[0], tree = viewpoint.tree](
                      const Theme &theme) { return legendOf(scene, tree, theme); };
    film.caption = [solution, answers = viewpoint.answers](Step step) {
        return answers ? answers->narration(*solution.analysis) : narration(solution, step);
    };
    film.stepNumbered = [solution](qint64 layer) {
        return layer < std::max<qint64>(1, qint64(solution.trace->stages.size()))
                   ? std::optional(stepOfStage(*solution.trace, int(layer)))
                   : std::nullopt;
    };
    if (viewpoint.trail.isEmpty())
        film.shots = shotsOf(solution);
    film.last = film.shots.back().step;
    return film;
}

} // namespace lockstep::lock
