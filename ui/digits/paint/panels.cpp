#include "ui/digits/paint/panels.h"

#include "solvers/core/tr.h"
#include "ui/digits/model/narration.h"
#include "ui/paint/bars.h"

namespace lockstep::digits {
namespace {

Panel movePanel(const QList<Number> &path, int current)
{
    const auto paint = [=](QPainter &painter, const QRectF &rect, const Theme &theme) {
        const qreal size = em(painter);
        const int rows = std::max(1, int(rect.height() / (1.5 * size)));
        const int first = std::max(0, current + 1 - rows);
        const qreal split =
            2.4 * size + std::min(0.66 * size * (lengthOf(path.front()) + 1), 0.5 * rect.width());
        for (int at = first; at < std::min(first + rows, int(path.size())); ++at) {
            const QRectF row(rect.left(), rect.top() + 1.5 * size * (at - first), rect.width(),
                             1.5 * size);
            if (at == current)
                drawBox(painter, row, 0.3 * size, theme.wash(Tone::Now));
            const Move move = moveBetween(path.value(at - 1), path[at]).value_or(Move());
            drawText(painter, row.adjusted(0.3 * size, 0, 0, 0), QString::number(at),
                     textFont(size), theme.muted, Qt::AlignVCenter);
            drawText(painter, row.adjusted(2.4 * size, 0, split - row.width(), 0),
                     QString::number(path[at]), codeFont(size), theme.text, Qt::AlignVCenter);
            drawText(painter, row.adjusted(split + 0.3 * size, 0, 0, 0),
                     at == 0 ? Tr::tr("start") : describe(move), textFont(size), theme.text,
                     Qt::AlignVCenter);
        }
    };
    return {Tr::tr("Moves"), paint, 7.6, true};
}

} // namespace

QList<Bar> barsOf(const Run &run, const Scene &scene, Step step)
{
    QList<Bar> bars;
    for (int place = 0; place < run.shown.plans.size(); ++place) {
        const DigitPlan &plan = run.shown.plans.at(place);
        const QString label = scene.wheels() > 8
                                  ? QString::number(plan.to)
                                  : QStringLiteral("%1→%2").arg(plan.from).arg(plan.to);
        const bool done = step >= run.shown.movesBefore(place + 1);
        bars.prepend(place < scene.plans.size() ? Bar{label, double(plan.moves()),
                                                      scene.active == place ? Tone::Now
                                                      : done                ? Tone::Done
                                                                            : Tone::Next}
                                                : Bar{label, 0, Tone::Plain, QStringLiteral("?")});
    }
    return bars;
}

QList<Number> pathSoFar(const Run &run, const Scene &scene, Step step)
{
    return step == 0 && (scene.hidesFuture || run.last() == 0)
               ? QList{scene.now}
               : run.shown.path.mid(0, 1 + (scene.hidesFuture ? step : run.last()));
}

std::function<QList<Panel>(const Scene &, Step)> panelsOf(const DigitsDocument &document)
{
    return [open = document.panels(), run = document.solution(), attempt = document.attempt(),
            hidden = document.isAnswerHidden()](const Scene &scene, Step step) {
        QList<Panel> panels;
        if (scene.isPlay && open.contains(u"tally"))
            panels.append(textPanel(Tr::tr("Your moves"),
                                    tally(attempt.problem, attempt.rule, attempt.trail, hidden),
                                    2.8));
        if (open.contains(u"moves"))
            panels.append(scene.isPlay ? movePanel(attempt.trail, int(attempt.trail.size()) - 1)
                                       : movePanel(pathSoFar(run, scene, step), int(step)));
        if (!scene.isPlay && open.contains(u"chart"))
            panels.append(barPanel(Tr::tr("Moves for each digit"), barsOf(run, scene, step), 3));
        return panels;
    };
}

} // namespace lockstep::digits
