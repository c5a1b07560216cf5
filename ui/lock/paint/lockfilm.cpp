#include "ui/lock/paint/lockfilm.h"

#include "solvers/core/tr.h"
#include "ui/lock/model/narration.h"
#include "ui/lock/paint/mappainter.h"
#include "ui/lock/paint/padlock.h"
#include "ui/lock/paint/panels.h"
#include "ui/lock/paint/queue.h"
#include "ui/lock/paint/tree.h"

namespace lockstep::lock {
namespace {

using Sides = std::array<Scene, 2>;

/// Where the parts of one search go.
struct Places {
    QRectF title;
    QRectF padlock;
    QRectF view;
    QRectF queue;
};

bool isNarrow(const QRectF &rect, qreal size)
{
    return rect.width() < 36 * size;
}

Places placesIn(const QRectF &rect, qreal size, const Scene &scene, bool tree)
{
    Places places{.title = {}, .padlock = {}, .view = rect, .queue = {}};
    QRectF &view = places.view;
    if (!scene.isPlay && !scene.answers) {
        places.queue = rect.adjusted(0, rect.height() - queueHeight(size), 0, 0);
        view.setBottom(places.queue.top() - 0.3 * size);
    }
    if (scene.solution.rival) {
        places.title = {view.topLeft(), QSizeF(view.width(), 1.5 * size)};
        view.setTop(view.top() + 1.6 * size);
    } else if (!isNarrow(rect, size)) {
        const qreal side = std::min((tree || rect.width() < 52 * size ? 0.2 : 0.3) * view.width(),
                                    0.6 * view.height());
        places.padlock =
            QRectF(view.topLeft(), QSizeF(side, view.height())).adjusted(size, 0, -size, 0);
        view.setLeft(view.left() + side);
    } else if (scene.isPlay) {
        places.padlock = {view.topLeft(), QSizeF(view.width(), 0.28 * view.height())};
        view.setTop(places.padlock.bottom());
    }
    return places;
}

MapGeometry mapOf(const QRectF &rect, qreal size, const Scene &scene, const Camera &camera)
{
    return mapIn(rect, size, scene.solution.problem(), camera,
                 camera.unfolds ? Fold::whole(scene.fold.wheels()) : scene.fold);
}

void paintSide(QPainter &painter, const QRectF &rect, const Scene &scene, const QString &title,
               const Viewpoint &viewpoint, const Theme &theme)
{
    const qreal size = em(painter);
    const Places places = placesIn(rect, size, scene, viewpoint.tree);
    if (!places.title.isNull())
        drawText(painter, places.title, title, textFont(size, QFont::DemiBold), theme.text);
    if (!places.queue.isNull())
        paintQueue(painter,
                   layOutQueue(scene.frame, places.queue, size, bool(scene.solution.rival)), theme);
    if (!places.padlock.isNull())
        paintPadlock(painter, places.padlock, padlockOf(scene), theme);
    if (viewpoint.tree && !scene.isPlay)
        paintTree(painter, layOutTree(scene, places.view, size), scene, theme);
    else
        paintMap(painter, mapOf(places.view, size, scene, viewpoint.camera), scene, scene.frame,
                 theme);
}

void paintSides(QPainter &painter, const QRectF &rect, const Sides &sides,
                const Viewpoint &viewpoint, const Theme &theme)
{
    if (!sides[1].solution)
        return paintSide(painter, rect, sides[0], {}, viewpoint, theme);
    const qreal gap = em(painter);
    const bool stacks = isNarrow(rect, gap);
    QRectF half(rect.topLeft(), stacks ? QSizeF(rect.width(), (rect.height() - gap) / 2)
                                       : QSizeF((rect.width() - gap) / 2, rect.height()));
    // Sentences speak of left and right, wherever the two stand.
    const std::array names{Tr::tr("Left: %1"), Tr::tr("Right: %1")};
    for (const size_t side : {0, 1}) {
        const QString title = titleOf(sides[side]);
        paintSide(painter, half, sides[side], stacks ? names[side].arg(title) : title, viewpoint,
                  theme);
        half.moveBottomRight(rect.bottomRight());
    }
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
        paintSides(painter, rect, viewpoint.sidesOf(solution, step), viewpoint, theme);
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
    // A ring can be read at a smaller size than a grid.
    const qreal each = (problem.wheels == 1 ? 0.72 : 1.05) + (viewpoint.trail.isEmpty() ? 0 : 0.25);
    film.tallness = solution.rival || viewpoint.answers ? 2 * each : each;
    return film;
}

Film filmOf(const LockDocument &document)
{
    const Viewpoint viewpoint = document.viewpoint();
    Film film = filmOf(document.solution(), viewpoint);
    // A quiz and a hint add to the scene, and belong to the step that is on screen.
    const auto sidesAt = [viewpoint, solution = document.solution(), shown = document.scenes(),
                          now = document.timeline().position()](Step step) {
        return step == now ? shown : viewpoint.sidesOf(solution, step);
    };
    film.paint = [=](QPainter &painter, const QRectF &rect, Step step, const Theme &theme) {
        paintSides(painter, rect, sidesAt(step), viewpoint, theme);
    };
    film.panels = [sidesAt, panels = panelsOf(document)](Step step) {
        return panels(sidesAt(step)[0], step);
    };
    if (document.quiz().isOpen() && document.quiz().question().onPicture) {
        film.spots = [viewpoint, scene = document.scenes()[0]](const QRectF &rect, qreal size) {
            const MapGeometry map =
                mapOf(placesIn(rect, size, scene, false).view, size, scene, viewpoint.camera);
            QList<QRectF> spots;
            for (Code code = 0; code < codeCount(scene.solution.problem().wheels); ++code)
                spots.append(map.rectOf(code));
            return spots;
        };
    }
    return film;
}

} // namespace lockstep::lock
