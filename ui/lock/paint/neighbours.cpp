#include "ui/lock/paint/neighbours.h"

#include "solvers/core/tr.h"
#include "ui/lock/model/labels.h"

namespace lockstep::lock {

QList<Chip> neighbourChips(const Trace &trace, Code code, std::optional<Index> expansion, int known)
{
    QList<Chip> chips;
    const Neighbours neighbours(code, trace.problem.wheels);
    for (int turn = 0; turn < neighbours.size(); ++turn) {
        const Verdict verdict =
            expansion ? trace.verdict(*expansion, turn, known) : Verdict::NotTried;
        const auto [note, tone] = describe(verdict, neighbours[turn] == trace.problem.target);
        chips.append({toText(neighbours[turn], trace.problem.wheels), note, tone});
    }
    return chips;
}

QList<Chip> chipsOf(const Scene &scene)
{
    const Frame &frame = scene.frame;
    const Trace &trace = *frame.trace;
    const Code code = scene.current.value_or(frame.code());
    const auto expansion = frame.phase == Phase::Replay && trace.visits[code].expansion != never
                               ? std::optional(trace.visits[code].expansion)
                           : frame.phase == Phase::Replay || frame.phase == Phase::OpenLayer
                               ? std::nullopt
                               : frame.expansion;
    QList<Chip> chips = neighbourChips(trace, code, expansion, frame.looksKnown);
    if (frame.phase == Phase::Look || frame.phase == Phase::Push) {
        if (const int turn = trace.looksOf(*expansion)[frame.look].turn; turn != Look::none)
            chips[turn].marked = true;
    }
    const Neighbours neighbours(code, trace.problem.wheels);
    for (int turn = 0; scene.isPlay && turn < neighbours.size(); ++turn) {
        if (trace.problem.isDead(neighbours[turn]))
            std::tie(chips[turn].note, chips[turn].tone) = describe(Verdict::Dead, false);
        chips[turn].marked = scene.right.contains(neighbours[turn]);
    }
    return chips;
}

QString neighboursTitle(const Scene &scene)
{
    return Tr::tr("One turn from %1")
        .arg(toText(scene.current.value_or(scene.frame.code()), scene.frame.trace->problem.wheels));
}

QRectF chipBox(const QRectF &rect, int turn, qsizetype count)
{
    const QSizeF pitch(rect.width() / 2, 2 * rect.height() / std::max<qreal>(2, qreal(count)));
    const int row = turn / 2;
    return QRectF(rect.topLeft() + QPointF(turn % 2 * pitch.width(), row * pitch.height()), pitch)
        .adjusted(2, 1.5, -2, -1.5);
}

void paintChips(QPainter &painter, const QRectF &rect, const QList<Chip> &chips, const Theme &theme)
{
    const qreal size = em(painter);
    for (int index = 0; index < chips.size(); ++index) {
        const Chip &chip = chips.at(index);
        const QRectF box = chipBox(rect, index, chips.size());
        drawBox(painter, box, 0.4 * size, theme.wash(chip.tone),
                chip.marked ? QPen(theme.now, 2) : Qt::NoPen);
        const QRectF inner = box.adjusted(0.5 * size, 0, -0.45 * size, 0);
        const qreal codeWidth =
            std::min(0.63 * size * qreal(chip.code.size()), 0.5 * inner.width());
        drawText(painter, {inner.topLeft(), QSizeF(codeWidth, inner.height())}, chip.code,
                 codeFont(1.05 * size), theme.text, Qt::AlignVCenter);
        drawText(painter, inner.adjusted(codeWidth + 0.3 * size, 0, 0, 0), chip.note,
                 textFont(0.86 * size, QFont::DemiBold), theme.ink(chip.tone),
                 Qt::AlignVCenter | Qt::AlignRight);
    }
}

} // namespace lockstep::lock
