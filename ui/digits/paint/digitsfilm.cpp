#include "ui/digits/paint/digitsfilm.h"

#include "solvers/core/tr.h"
#include "solvers/digits/generator.h"
#include "ui/digits/model/narration.h"
#include "ui/digits/paint/dial.h"
#include "ui/digits/paint/panels.h"
#include "ui/digits/paint/stepper.h"

namespace lockstep::digits {
namespace {

Film filmWith(const DigitsDocument &document, const std::function<Scene(Step)> &sceneAt)
{
    const Problem &problem = document.solution().shown.problem;
    Film film;
    film.title =
        Tr::tr("From %1 to %2").arg(QString::number(problem.from), QString::number(problem.to));
    film.paint = [sceneAt](QPainter &painter, const QRectF &rect, Step step, const Theme &theme) {
        const Scene scene = sceneAt(step);
        paintStepper(painter, rect, scene, wheelsOf(scene.now), theme);
    };
    film.legend = legend;
    film.panels = [sceneAt, panels = panelsOf(document)](Step step) {
        return panels(sceneAt(step), step);
    };
    return film;
}

} // namespace

Film filmOf(const DigitsDocument &document)
{
    const Run &run = document.solution();
    if (!document.isWatching())
        return filmWith(document, [scene = document.scene()](Step) { return scene; });
    // A slide keeps its secret until its last step.
    const auto hides = [hidden = document.isPresenting() && document.isAnswerHidden(),
                        last = run.last(), now = document.timeline().position()](Step step) {
        return hidden && (step < last || step == now);
    };
    Film film = filmWith(document, [=](Step step) { return Scene::at(run, step, hides(step)); });
    film.caption = [=](Step step) { return narration(run, step, hides(step)); };
    film.cutEvenly(run.last(), 900);
    return film;
}

Exercise exercise(int number, quint32 seed)
{
    return *exerciseOn(generate(Difficulty(number % 3), seed));
}

Result<Exercise> exerciseOn(const Problem &problem)
{
    const Trace trace = solve(problem);
    const QString from = QString::number(trace.problem.from);
    const QString to = QString::number(trace.problem.to);
    const auto paint = [trace](QPainter &painter, const QRectF &rect, bool solved,
                               const Theme &theme) {
        // The dials of a pair with no answer must not give that away.
        const int count = lengthOf(trace.problem.from);
        const qreal line = 1.5 * em(painter);
        const int lines = count > 9 ? 2 : 1;
        const int across = (count + lines - 1) / lines;
        const qreal size =
            std::min(rect.height() / lines - line, rect.width() / std::max(across, 4));
        for (int place = 0; place < count; ++place) {
            const int first = digitOf(trace.problem.from, place);
            const int last = digitOf(trace.problem.to, place);
            const auto plan =
                solved && trace.answer >= 0 ? std::optional(trace.plans[place]) : std::nullopt;
            const int down = (count - 1 - place) / across;
            const int along = (count - 1 - place) % across;
            const QRectF square(rect.left() + along * size, rect.top() + down * (size + line), size,
                                size);
            paintDial(painter, square.adjusted(6, 6, -6, -6), {first, last, plan}, theme);
            drawText(painter, {square.bottomLeft(), QSizeF(size, line)},
                     Tr::tr("%1 → %2: %3")
                         .arg(QString::number(first), QString::number(last),
                              plan ? QString::number(plan->moves()) : QStringLiteral("____")),
                     textFont(0.9 * em(painter)), theme.text);
        }
    };
    return Exercise{
        Tr::tr("Turn %1 into %2. Mark each digit's way round; a leading zero is gone for good. "
               "Fewest moves: ______")
            .arg(from, to),
        (trace.answer < 0 ? Tr::tr("%1 cannot be turned into the longer %2, so the answer is -1.")
                          : Tr::tr("Turning %1 into %2 takes %n move(s).", nullptr, trace.answer))
            .arg(from, to),
        paint, 3};
}

} // namespace lockstep::digits
