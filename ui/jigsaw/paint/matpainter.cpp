#include "ui/jigsaw/paint/matpainter.h"

#include "solvers/core/tr.h"
#include "ui/jigsaw/paint/boardpainter.h"

namespace lockstep::jigsaw {

void paintUnderPieces(QPainter &painter, const MatGeometry &geometry, const MatScene &scene,
                      const Theme &theme)
{
    painter.fillRect(geometry.area().toRect(), theme.wash(Tone::Plain));
    const bool finished = !scene.mat.chain(scene.problem).isEmpty();
    for (const Strip &strip : scene.mat.strips) {
        for (int index = 0; index < strip.length(); ++index) {
            if (finished)
                paintFinished(painter, geometry.square(strip, index), theme);
            else if (strip.row[index].isEmpty())
                paintPlace(painter, geometry.square(strip, index), Tone::Plain, theme);
        }
        if (strip.lines() > 1)
            paintContinuation(painter, geometry.square(strip, Strip::mostPerLine - 1),
                              geometry.square(strip, Strip::mostPerLine), theme);
    }
}

void paintOverPieces(QPainter &painter, const MatGeometry &geometry, const MatScene &scene,
                     const Theme &theme)
{
    for (const Strip &strip : scene.mat.strips) {
        for (int index = 0; index + 1 < strip.length(); ++index)
            paintJoin(painter, scene.problem, strip.row, index, geometry.square(strip, index),
                      index + 1 != Strip::mostPerLine, theme);
    }
    if (!scene.hint || scene.hint->moved.isEmpty() || scene.hint->kind == Advice::TurnRound)
        return;
    const Advice &hint = *scene.hint;
    const int piece = hint.subject().piece;
    const QPen pen(theme.now, 0.22 * em(painter));
    paintRing(painter, geometry.poseOf(scene.mat, piece).centre, geometry.side(), pen);
    if (hint.kind == Advice::Join) {
        const QPointF centre = geometry.poseOf(scene.mat, hint.beside).centre;
        drawBox(painter,
                rectAround(centre + QPointF(hint.onLeft ? -0.5 : 0.5, 0) * geometry.side(),
                           QSizeF(0.4, 1.1) * geometry.side()),
                0.1 * geometry.side(), Qt::NoBrush, pen);
    }
}

void paintMat(QPainter &painter, const QRectF &area, const MatScene &scene, const Theme &theme)
{
    const MatGeometry geometry(scene.mat.size, area);
    paintUnderPieces(painter, geometry, scene, theme);
    for (int piece = 0; piece < scene.mat.size; ++piece)
        paintPiece(painter, scene.problem.pieces[piece], piece, geometry.poseOf(scene.mat, piece),
                   geometry.side(), theme);
    paintOverPieces(painter, geometry, scene, theme);
}

void paintFits(QPainter &painter, const MatGeometry &geometry, const Mat &mat, const Hand &hand,
               const Theme &theme)
{
    const qreal side = geometry.side();
    for (const Spot spot : hand.rest().spots()) {
        if (spot == hand.target() || !hand.couldFit(spot))
            continue;
        const QPointF centre =
            geometry.poseOf(mat, spot.piece).centre + QPointF(spot.onLeft ? -0.53 : 0.53, 0) * side;
        const bool fits = hand.fits(spot);
        QColor tint = fits ? theme.goal : theme.next;
        tint.setAlpha(fits ? 130 : 190);
        drawBox(painter, rectAround(centre, QSizeF(0.42, 0.9) * side), 0.1 * side, tint,
                fits ? QPen(theme.goal, 2) : QPen(theme.now, 1.5, Qt::DashLine));
    }
}

QList<LegendItem> fitsLegend(const Theme &theme)
{
    return {{Tr::tr("joins here"), theme.goal}, {Tr::tr("joins here if turned"), theme.next}};
}

void paintRing(QPainter &painter, QPointF centre, qreal side, const QPen &pen)
{
    drawBox(painter, rectAround(centre, QSizeF(side, side) * 1.38), 0.14 * side, Qt::NoBrush, pen);
}

void paintButton(QPainter &painter, const QRectF &rect, int direction, const Theme &theme)
{
    drawDisc(painter, rect.center(), rect.width() / 2, theme.done, {theme.card, 1.5});
    painter.save();
    painter.translate(rect.center());
    painter.scale(direction < 0 ? -rect.width() : rect.width(), rect.width());
    painter.setPen(roundPen(theme.card, 0.08));
    if (direction == 0) {
        painter.drawLine(QLineF(0, -0.24, 0, 0.22));
        painter.drawPolyline(QPolygonF({{-0.18, 0.05}, {0, 0.24}, {0.18, 0.05}}));
    } else {
        painter.drawArc(QRectF(-0.22, -0.2, 0.44, 0.44), 16 * 90, 16 * 260);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.card);
        painter.drawPolygon(QPolygonF({{-0.02, -0.35}, {0.19, -0.2}, {-0.02, -0.05}}));
    }
    painter.restore();
}

} // namespace lockstep::jigsaw
