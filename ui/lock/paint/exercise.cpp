#include "ui/lock/paint/exercise.h"

#include "solvers/core/tr.h"
#include "solvers/lock/analysis.h"
#include "solvers/lock/generator.h"
#include "solvers/lock/search.h"
#include "ui/document/wording.h"
#include "ui/lock/paint/mapgeometry.h"
#include "ui/paint/draw.h"

namespace lockstep::lock {
namespace {

void paintGrid(QPainter &painter, const QRectF &rect, const Problem &problem,
               const Analysis &analysis, bool solved, const Theme &theme)
{
    const MapGeometry geometry(problem, {rect.topLeft(), QSizeF(rect.height(), rect.height())}, {},
                               Fold(2));
    const qreal cell = geometry.cell();
    for (Code code = 0; code < 100; ++code) {
        const QRectF box = rectAround(geometry.centreOf(code), {cell, cell});
        const int distance = analysis.distances[code];
        const bool dead = problem.isDead(code);
        drawBox(painter, box, 0, dead ? theme.line : theme.card, {theme.muted, 1});
        if (dead)
            drawCross(painter, rectAround(box.center(), box.size() * 0.45),
                      roundPen(theme.text, 3));
        if (!solved)
            drawText(painter, box.adjusted(3, 1, 0, 0), toText(code, 2), codeFont(0.24 * cell),
                     theme.muted, Qt::AlignTop);
        if (distance == 0 ||
            (solved && distance > 0 && (distance <= analysis.answer || analysis.answer < 0)))
            drawText(painter, box, QString::number(distance), textFont(0.5 * cell, QFont::DemiBold),
                     theme.text);
    }
    drawBox(painter, rectAround(geometry.centreOf(problem.target), {cell, cell}), 0, Qt::NoBrush,
            {theme.text, 0.09 * cell});
}

/// What leaves at each of the first steps, and the queue after it. The first row is the start.
using QueueTable = QList<std::pair<QString, QString>>;

QueueTable queueTableOf(const Problem &problem)
{
    const int wheels = problem.wheels;
    const Trace trace = search(problem).value_or(Trace());
    QueueTable table(wheels <= 2 ? 7 : wheels <= 4 ? 4 : 3); // More would be mere copying.
    table[0] = {QStringLiteral("–"), toText(problem.start, wheels)};
    if (trace.size() == 0)
        table[1].second = Tr::tr("The start is a dead end: stop.");
    for (Index at = 0; at < trace.size() && at + 1 < table.size(); ++at) {
        QList<Code> waiting;
        for (const Index entry : trace.waiting(at + 1, trace.expansions[at].pushed, 1000))
            waiting.append(trace.entries[entry].code);
        const Code code = trace.expanded(at).code;
        table[at + 1] = {toText(code, wheels), code == problem.target ? Tr::tr("The target: stop.")
                                               : waiting.isEmpty()    ? Tr::tr("Empty: stop.")
                                                                   : toText(waiting, wheels, u" ")};
    }
    return table;
}

void paintQueueTable(QPainter &painter, const QRectF &rect, const QueueTable &table, bool solved,
                     const Theme &theme)
{
    const qreal size = em(painter);
    const qreal split = std::max(3.6, 0.7 * qreal(table[0].second.size()) + 1) * size;
    QRectF row(rect.topLeft(), QSizeF(rect.width(), 1.4 * size));
    const qreal pitch = (rect.height() - 2 * row.height()) / qreal(table.size() - 1);
    const auto write = [&](const QString &taken, const QString &queue, const QFont &font) {
        drawText(painter, {row.topLeft(), QSizeF(split, row.height())}, taken, font, theme.text);
        drawText(painter, row.adjusted(split + 0.4 * size, 0, -0.2 * size, 0), queue, font,
                 theme.text, int(Qt::AlignVCenter) | Qt::TextWordWrap);
    };
    write(Tr::tr("Leaves"), Tr::tr("The queue afterwards, front first"),
          textFont(0.8 * size, QFont::DemiBold));
    for (int step = 0; step < table.size(); ++step) {
        row = {row.bottomLeft(), QSizeF(rect.width(), step == 0 ? row.height() : pitch)};
        drawBox(painter, row, 0, Qt::NoBrush, {theme.muted, 1});
        drawBox(painter, {row.topLeft(), QSizeF(split, row.height())}, 0, Qt::NoBrush,
                {theme.muted, 1});
        if (solved || step == 0)
            write(table[step].first, table[step].second, codeFont(0.8 * size));
    }
}

QString instructions(int wheels)
{
    const QString queue =
        Tr::tr("Write the queue after each step. One combination leaves, and its new neighbours "
               "join: wheel by wheel from the left, +1 before −1.");
    if (wheels != 2)
        return queue;
    return Tr::tr(
               "Write 1 in each free cell beside the start, then 2 in each free, empty cell "
               "beside a 1, and so on. The grid wraps round at its edges. Crossed cells are dead "
               "ends.") +
           u'\n' + queue;
}

} // namespace

Exercise exercise(int number, quint32 seed)
{
    return *exerciseOn(
        *generate({.wheels = 2, .answer = Random(seed).between(4, 9), .detour = number > 0}, seed));
}

Result<Exercise> exerciseOn(const Problem &problem)
{
    constexpr int mostDeadEnds =
        40; // Of more, the list could not be read. A grid shows any number.
    const int wheels = problem.wheels;
    const bool listsThem = problem.deadEnds.size() <= mostDeadEnds;
    if (!listsThem && wheels != 2)
        return Error{Tr::tr("A worksheet has room for at most %1 dead ends.").arg(mostDeadEnds)};
    Analysis analysis = analyse(problem).value_or(Analysis());
    const QString target = toText(problem.target, wheels);
    const QString answer =
        analysis.answer < 0 ? Tr::tr("%1 cannot be reached, so the answer is -1.").arg(target)
                            : Tr::tr("%1 takes %n turn(s).", nullptr, analysis.answer).arg(target);
    const QString task = sentences(
        Tr::tr("A lock of %n wheel(s) starts at %1 and must reach %2.", nullptr, wheels)
            .arg(toText(problem.start, wheels), target),
        problem.deadEnds.isEmpty() ? Tr::tr("It has no dead ends.")
        : listsThem ? Tr::tr("Its dead ends are %1.").arg(toText(problem.deadEnds, wheels, u" "))
                    : QString());
    if (wheels != 2)
        analysis = {}; // Only the grid needs it, and a hundred of them could fill the memory.
    const auto paint = [=, table = queueTableOf(problem)](QPainter &painter, const QRectF &rect,
                                                          bool solved, const Theme &theme) {
        const qreal size = em(painter);
        QRectF rest = rect;
        if (wheels == 2) {
            const qreal side = std::min(rect.height(), 0.55 * rect.width());
            paintGrid(painter, {rect.topLeft(), QSizeF(side, side)}, problem, analysis, solved,
                      theme);
            rest.setLeft(rect.left() + side + size);
        }
        if (!solved) {
            const qreal words = (wheels == 2 ? 9.5 : 2.6) * size;
            drawText(painter, {rest.topLeft(), QSizeF(rest.width(), words)}, instructions(wheels),
                     textFont(0.85 * size), theme.text, int(Qt::AlignTop) | Qt::TextWordWrap);
            drawText(painter, rest, Tr::tr("Fewest turns: ________"), textFont(0.9 * size),
                     theme.text, Qt::AlignBottom);
            rest.adjust(0, words, 0, -2 * size);
        }
        paintQueueTable(painter, rest, table, solved, theme);
    };
    return Exercise{task, answer, paint};
}

} // namespace lockstep::lock
