#include "ui/lock/paint/padlock.h"

#include "ui/paint/stamp.h"

#include <QPainterPath>

namespace lockstep::lock {
namespace {

/// The body, with the shackle's room above it. In a low rectangle the shackle gives way first.
QRectF bodyIn(const QRectF &rect, int wheels)
{
    const qreal aspect = 0.36 + 0.29 * std::max(2, wheels);
    const qreal height = std::min(rect.width() / aspect, 0.66 * rect.height());
    const qreal shackle = std::min(0.8 * height, rect.height() - height);
    return rectAround(rect.center() + QPointF(0, shackle / 2), {aspect * height, height});
}

void paintShackle(QPainter &painter, const QRectF &rect, const QRectF &body, qreal openness,
                  const QColor &colour)
{
    const qreal thickness = 0.1 * body.height();
    const qreal room = std::min(0.8 * body.height(), body.top() - rect.top());
    const qreal lift = 0.3 * room * openness;
    const qreal top = body.top() - 0.7 * room + thickness / 2 - lift;
    const qreal reach = std::min(0.3 * body.width(), 0.45 * body.height());
    const QRectF bend(body.center().x() - reach, top, 2 * reach, 2 * std::min(reach, 0.5 * room));
    QPainterPath shackle({bend.left(), body.top() + thickness});
    shackle.arcTo(bend, 180, -180);
    shackle.lineTo(bend.right(), body.top() - lift);
    stamp(painter, shackle.controlPointRect().adjusted(-thickness, -thickness, thickness, 0),
          Likeness("shackle", thickness, openness, colour), [&](QPainter &on) {
              on.strokePath(shackle, QPen(colour, thickness, Qt::SolidLine, Qt::FlatCap));
          });
}

} // namespace

Padlock padlockOf(const Scene &scene)
{
    const Problem &problem = scene.solution.problem();
    const Code code = scene.current.value_or(scene.frame.code());
    Padlock padlock{.wheels = problem.wheels, .jammed = problem.isDead(code)};
    padlock.openness =
        scene.isPlay ? code == problem.target && !padlock.jammed : scene.frame.isOpen();
    for (int wheel = 0; wheel < problem.wheels; ++wheel)
        padlock.digits[wheel] = digitOf(code, wheel, problem.wheels);
    return padlock;
}

QRectF wheelRect(const QRectF &rect, int wheel, int wheels)
{
    const QRectF body = bodyIn(rect, wheels);
    const QPointF offset((wheel - (wheels - 1) / 2.0) * 0.31 * body.height(), 0);
    return rectAround(body.center() + offset, QSizeF(0.27, 0.8) * body.height());
}

void paintPadlock(QPainter &painter, const QRectF &rect, const Padlock &padlock, const Theme &theme)
{
    // The metal looks the same in both themes.
    const Theme &metal = Theme::light();
    const QRectF body = bodyIn(rect, padlock.wheels);
    const qreal size = body.height();
    paintShackle(painter, rect, body, padlock.openness,
                 mix(0x8d99ab, theme.goal, padlock.openness));
    drawBox(painter, body, 0.12 * size, mix(0x263143, theme.line, theme.card == Qt::white ? 0 : 1));

    for (int wheel = 0; wheel < padlock.wheels; ++wheel) {
        const QRectF window = wheelRect(rect, wheel, padlock.wheels);
        stamp(painter, window, Likeness("wheel"), [&](QPainter &on) {
            QLinearGradient shine(window.topLeft(), window.bottomLeft());
            shine.setStops({{0, 0xa9b3c2}, {0.3, 0xf7f9fc}, {0.7, 0xf7f9fc}, {1, 0xa9b3c2}});
            drawBox(on, window, 0.05 * size, shine);
        });
        if (padlock.chosenWheel == wheel)
            drawBox(painter, window, 0.05 * size, Qt::NoBrush, {metal.doneLight, 0.035 * size});
        if (padlock.hintedTurn && *padlock.hintedTurn / 2 == wheel) {
            const qreal side = *padlock.hintedTurn % 2 == 0 ? -1 : 1;
            drawDisc(painter, window.center() + QPointF(0, side * 0.27 * size), 0.11 * size,
                     metal.next);
        }
        // The higher digit stands above, so that Up and a click above both count up.
        drawRollingDigit(painter, window, padlock.digits[wheel], -0.27 * size,
                         textFont(0.25 * size, QFont::Bold), metal.text, metal.muted);
    }

    const QRectF windows =
        wheelRect(rect, 0, padlock.wheels) | wheelRect(rect, padlock.wheels - 1, padlock.wheels);
    const QColor band = padlock.jammed
                            ? Theme::dark().forbidden
                            : mix(Theme::dark().now, Theme::dark().goal, padlock.openness);
    drawBox(painter, rectAround(body.center(), {windows.width() + 0.1 * size, 0.29 * size}),
            0.05 * size, Qt::NoBrush, {band, (padlock.jammed ? 0.04 : 0.02) * size});
    if (padlock.jammed) {
        const QPointF badge = body.topRight() + QPointF(-0.12, 0) * size;
        drawDisc(painter, badge, 0.12 * size, metal.forbidden);
        drawCross(painter, rectAround(badge, QSizeF(0.09, 0.09) * size),
                  roundPen(Qt::white, 0.03 * size));
    }
}

} // namespace lockstep::lock
