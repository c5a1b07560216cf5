#include "ui/jigsaw/paint/piece.h"

#include "ui/jigsaw/model/board.h"
#include "ui/paint/stamp.h"

#include <cmath>

namespace lockstep::jigsaw {
namespace {

/// Below this side, the edges' shapes and colours have to speak for their digits.
constexpr qreal thumbnail = 30;

int shapeOf(int edge)
{
    return std::min(edge, partnerOf(edge)) - 1;
}

bool isTab(int edge)
{
    return edge < partnerOf(edge);
}

QPen edgePen(int edge, qreal side, const Theme &theme)
{
    return roundPen(theme.edges[shapeOf(edge)], std::max(1.3, 0.032 * side));
}

/// The edge on @p side, running clockwise. Every shape is its own mirror image, so that a tab
/// fits its socket, which runs the other way.
QPainterPath edgePath(int edge, int side)
{
    const qreal out = isTab(edge) ? -tabDepth : tabDepth;
    QPainterPath path({-0.5, 0});
    const auto through = [&](qreal neck, qreal tip) {
        for (const QPointF point : {QPointF(-neck, 0), {-tip, out}, {tip, out}, {neck, 0}})
            path.lineTo(point);
    };
    switch (shapeOf(edge)) {
    case 0:
        path.arcTo(rectAround({}, QSizeF(2, 2) * tabDepth), 180, isTab(edge) ? -180 : 180);
        break;
    case 1:
        through(0.17, 0);
        break;
    case 2:
        through(0.12, 0.12);
        break;
    default:
        through(0.08, 0.17);
    }
    path.lineTo(0.5, 0);
    return QTransform().rotate(90 * side).translate(0, -0.5).map(path);
}

} // namespace

QPainterPath outlineOf(const Piece &piece)
{
    QPainterPath outline = edgePath(piece.top(), 0);
    for (int side = 1; side < 4; ++side)
        outline.connectPath(edgePath(piece.edges[side], side));
    outline.closeSubpath();
    return outline;
}

void paintPiece(QPainter &painter, const Piece &piece, int index, const Pose &pose, qreal side,
                const Theme &theme)
{
    side *= pose.scale();
    const QTransform place = QTransform()
                                 .translate(pose.centre.x(), pose.centre.y())
                                 .rotate(pose.angle)
                                 .scale(side, side);
    const bool isPassing = pose.isRising || std::remainder(pose.angle, 90.0) != 0;
    const auto drawBody = [&](QPainter &on) {
        const QPainterPath outline = place.map(outlineOf(piece));
        // The edges hide the steps of a rough fill, which takes a third of the time.
        on.setRenderHint(QPainter::Antialiasing, false);
        if (pose.lift > 0)
            on.fillPath(outline.translated(QPointF(0.04, 0.07) * side * pose.lift),
                        QColor(0, 0, 0, 55));
        on.fillPath(outline, theme.piece);
        on.setRenderHint(QPainter::Antialiasing, !isPassing || !hidesSteps(on));
        for (int at = 0; at < 4; ++at) {
            const int edge = piece.edges[at];
            on.strokePath(place.map(edgePath(edge, at)), edgePen(edge, side, theme));
        }
        on.setRenderHint(QPainter::Antialiasing);
        on.setPen(Qt::NoPen);
        on.setBrush(theme.muted);
        if (side >= thumbnail) // The arrowhead, like the letter, stands on the original top.
            on.drawPolygon(place.map(QPolygonF({{0.34, -0.41}, {0.4, -0.3}, {0.28, -0.3}})));
    };
    if (isPassing)
        drawBody(painter);
    else
        stamp(
            painter,
            rectAround(pose.centre, QSizeF(side, side) * (1.04 + 2 * tabDepth + 0.14 * pose.lift) +
                                        QSizeF(1, 1)),
            Likeness("piece", toText(piece), qRound(pose.angle / 90) & 3, pose.lift, theme.piece),
            drawBody);
    const auto write = [&](QPointF at, const QString &text, const QFont &font,
                           const QColor &colour) {
        drawText(painter, rectAround(place.map(at), {side, side}), text, font, colour);
    };
    if (side < thumbnail)
        return write({}, letterOf(index), textFont(0.45 * side, QFont::DemiBold), theme.text);
    for (int at = 0; at < 4; ++at) {
        const QPointF spot =
            QTransform().rotate(90 * at).map(QPointF(0, isTab(piece.edges[at]) ? -0.32 : -0.2));
        write(spot, QString::number(piece.edges[at]),
              codeFont((side < 80 ? 0.26 : 0.19) * side, QFont::Bold), theme.text);
    }

    write({-0.34, -0.34}, letterOf(index),
          textFont((side < 80 ? 0.22 : 0.15) * side, QFont::DemiBold), theme.muted);
}

void paintClash(QPainter &painter, int rightEdge, int leftEdge, const QRectF &slot,
                const Theme &theme)
{
    const qreal side = slot.width();
    const QPointF join(slot.right(), slot.center().y());
    QColor tint = theme.forbidden;
    tint.setAlpha(70);
    drawBox(painter, rectAround(join, QSizeF(0.36, 0.9) * side), 0.1 * side, tint);
    for (const auto &[edge, at] : {std::pair(rightEdge, 1), {leftEdge, 3}}) {
        const QTransform place =
            QTransform().translate(join.x() + (at - 2) * side / 2, join.y()).scale(side, side);
        painter.strokePath(place.map(edgePath(edge, at)), edgePen(edge, side, theme));
    }
}

void paintChain(QPainter &painter, const QRectF &rect, const Problem &problem, const Chain &chain,
                const Theme &theme)
{
    constexpr qreal margin = 2.6 * tabDepth;
    const auto size = int(chain.size());
    qreal side = 0;
    int perLine = size;
    int lines = 1;
    for (int tried = 1; tried <= 4; ++tried) {
        const int across = (size + tried - 1) / tried;
        const qreal fit =
            std::min(rect.width() / (across + margin), rect.height() / (tried * (1 + margin)));
        if (fit > 1.2 * side)
            std::tie(side, perLine, lines) = std::tuple(fit, across, tried);
    }
    for (int slot = 0; slot < size; ++slot) {
        const int line = slot / perLine;
        const QPointF offset(slot % perLine - (perLine - 1) / 2.0,
                             (line - (lines - 1) / 2.0) * (1 + margin));
        paintPiece(painter, problem.pieces[chain[slot].piece], chain[slot].piece,
                   {rect.center() + offset * side, 90.0 * chain[slot].turn}, side, theme);
    }
}

QList<LegendItem> legend(const Theme &theme)
{
    QList<LegendItem> items;
    for (int edge = 1; isTab(edge); ++edge)
        items.append(
            {QStringLiteral("%1+%2=9").arg(edge).arg(partnerOf(edge)), theme.edges[shapeOf(edge)]});
    return items;
}

} // namespace lockstep::jigsaw
