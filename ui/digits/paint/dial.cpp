#include "ui/digits/paint/dial.h"

#include "ui/paint/stamp.h"

#include <QLineF>

namespace lockstep::digits {

void paintDial(QPainter &painter, const QRectF &square, const Dial &dial, const Theme &theme)
{
    const qreal size = square.width();
    const qreal radius = 0.4 * size;
    const QRectF ring = rectAround(square.center(), {2 * radius, 2 * radius});
    const qreal line = std::max(1.0, 0.012 * size);
    drawDisc(painter, square.center(), radius, Qt::NoBrush, {theme.line, 1.4 * line});

    bool zeroIsBarred = false;
    if (const auto &plan = dial.plan) {
        const auto arc = [&](Way way, const QPen &pen) {
            const int moves = int(way) * plan->movesGoing(way);
            const qreal rim = pen.widthF() / 2;
            stamp(painter, ring.adjusted(-rim, -rim, rim, rim),
                  Likeness("arc", plan->from, moves, pen), [&](QPainter &on) {
                      on.setPen(pen);
                      on.drawArc(ring, 16 * (90 - 36 * plan->from), -16 * 36 * moves);
                  });
        };
        zeroIsBarred = plan->forbidden && plan->moves() > 0;
        if (plan->forbidden != plan->way)
            arc(plan->way, {theme.done, 4 * line, Qt::SolidLine, Qt::FlatCap});
        if (plan->forbidden && zeroIsBarred)
            arc(*plan->forbidden, {theme.forbidden, 2.4 * line, Qt::DotLine, Qt::FlatCap});
        const QString sign = plan->moves() == 0     ? QString()
                             : plan->way == Way::Up ? QStringLiteral("+")
                                                    : QStringLiteral("−");
        drawText(painter, square, sign + QString::number(plan->moves()),
                 textFont((size < 100 ? 0.27 : 0.19) * size, QFont::Bold),
                 plan->forbidden == plan->way && zeroIsBarred ? theme.forbidden : theme.done);
    }

    // A small dial labels only the values that matter, and larger.
    const bool compact = size < 90;
    for (int digit = 0; digit < 10; ++digit) {
        const QPointF at = square.center() + QLineF::fromPolar(radius, 90 - 36 * digit).p2();
        const bool barred = digit == 0 && zeroIsBarred;
        const bool here = digit == dial.now;
        const bool goal = digit == dial.target;
        if (compact && !barred && !here && !goal) {
            drawDisc(painter, at, 0.035 * size, theme.card, {theme.muted, line});
            continue;
        }
        const QColor fill = here     ? (goal ? theme.goal : theme.now)
                            : barred ? theme.wash(Tone::Forbidden)
                                     : theme.card;
        const QPen outline =
            goal ? QPen(theme.goal, 1.8 * line) : QPen(barred ? theme.forbidden : theme.line, line);
        const qreal node = (compact ? 0.122 : 0.085) * size;
        drawDisc(painter, at, node, fill, outline);
        drawText(painter, rectAround(at, {2 * node, 2 * node}), QString::number(digit),
                 codeFont(1.35 * node), barred && !here ? theme.forbidden : theme.textOn(fill));
    }
}

} // namespace lockstep::digits
