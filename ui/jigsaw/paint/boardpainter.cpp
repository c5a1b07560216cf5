#include "ui/jigsaw/paint/boardpainter.h"

#include "solvers/core/tr.h"

namespace lockstep::jigsaw {
namespace {

void paintBadge(QPainter &painter, QPointF at, qreal radius, bool right, const Theme &theme)
{
    drawDisc(painter, at, radius, right ? theme.goal : theme.forbidden);
    const QPen pen = roundPen(theme.card, 0.24 * radius);
    if (!right)
        return drawCross(painter, rectAround(at, {0.8 * radius, 0.8 * radius}), pen);
    painter.setPen(pen);
    painter.drawPolyline(
        QPolygonF({at + QPointF(-0.45, 0) * radius, at + QPointF(-0.12, 0.35) * radius,
                   at + QPointF(0.45, -0.32) * radius}));
}

} // namespace

Pose poseOf(const Scene &scene, int piece, const BoardGeometry &geometry)
{
    Pose pose = geometry.poseOf(scene.board.pieces[piece]);
    if (scene.offered == piece)
        return {pose.centre + QPointF(0.24, -0.06) * geometry.side(), pose.angle, 0.6};
    return pose;
}

void paintTable(QPainter &painter, const BoardGeometry &geometry, const Scene &scene,
                const Theme &theme)
{
    const qreal side = geometry.side();
    const Placement placement = scene.board.placement();
    painter.fillRect(geometry.tray().toRect(), theme.wash(Tone::Plain));
    const bool finished = scene.isChain();
    for (int slot = 0; slot < placement.size(); ++slot) {
        const QRectF rect = geometry.slot(slot);
        const bool offered = scene.offered == placement[slot].piece;
        if (finished)
            paintFinished(painter, rect, theme);
        if (!placement[slot].isEmpty() && !offered)
            continue;
        Tone tone =
            offered || (!scene.offered && scene.board.nextSlot() == slot) ? Tone::Now : Tone::Plain;
        if (offered && scene.judgesOffer)
            tone = faultAround(scene.problem, placement, slot).isEmpty() ? Tone::Goal
                                                                         : Tone::Forbidden;
        paintPlace(painter, rect, tone, theme);
        drawText(painter, rect, QString::number(slot + 1), textFont(0.26 * side), theme.ink(tone));
    }
    for (int slot = 0; slot < placement.size(); ++slot) {
        if (geometry.endsLine(slot))
            paintContinuation(painter, geometry.slot(slot), geometry.slot(slot + 1), theme);
    }
}

void paintContinuation(QPainter &painter, const QRectF &last, const QRectF &first,
                       const Theme &theme)
{
    const qreal side = last.width();
    const QPointF from = last.center() + QPointF(0.72 * side, 0);
    const QPointF to = first.center() - QPointF(0.72 * side, 0);
    const qreal between = to.y() - 0.69 * side;
    const QPointF out(0.26 * side, 0);
    const qreal tip = 0.09 * side;
    painter.setPen(roundPen(mix(theme.line, theme.muted, 0.5), std::max(1.0, 0.018 * side)));
    painter.drawPolyline(QPolygonF({from,
                                    from + out,
                                    {from.x() + out.x(), between},
                                    {to.x() - out.x(), between},
                                    to - out,
                                    to}));
    painter.drawPolyline(QPolygonF({to - QPointF(tip, tip), to, to - QPointF(tip, -tip)}));
}

void paintPlace(QPainter &painter, const QRectF &rect, Tone tone, const Theme &theme)
{
    const bool plain = tone == Tone::Plain;
    drawBox(painter, rect.adjusted(1, 1, -1, -1), 0, plain ? theme.card : theme.wash(tone),
            {plain ? mix(theme.line, theme.muted, 0.4) : theme.fill(tone), plain ? 1.0 : 2.0,
             Qt::DashLine});
}

void paintFinished(QPainter &painter, const QRectF &rect, const Theme &theme)
{
    const qreal side = rect.width();
    painter.fillRect(rect.adjusted(-0.28 * side, -0.24 * side, 0.28 * side, 0.34 * side),
                     theme.wash(Tone::Goal));
}

void paintJoin(QPainter &painter, const Problem &problem, const Placement &row, int slot,
               const QRectF &rect, bool touches, const Theme &theme)
{
    const auto fault = faultAfter(problem, row, slot);
    if (!fault)
        return;
    const qreal side = rect.width();
    const qreal radius = std::clamp(0.08 * side, 0.42 * em(painter), 0.9 * em(painter));
    if (!fault->isEmpty() && touches)
        paintClash(painter, problem.pieceIn(row[slot]).right(),
                   problem.pieceIn(row[slot + 1]).left(), rect, theme);
    const QPointF at = rect.bottomRight() + QPointF(0, 1.5 * radius);
    paintBadge(painter, at, radius, fault->isEmpty(), theme);
    if (side >= 6 * em(painter))
        drawText(painter,
                 rectAround(at + QPointF(0, std::max(0.16 * side, radius + 0.6 * em(painter))),
                            {0.98 * side, em(painter)}),
                 *fault, textFont(em(painter), QFont::DemiBold), theme.forbidden);
}

void paintJoins(QPainter &painter, const BoardGeometry &geometry, const Scene &scene,
                const Theme &theme)
{
    const Placement placement = scene.board.placement();
    for (int slot = 0; slot + 1 < placement.size(); ++slot) {
        const bool lying = scene.offered != placement[slot + 1].piece;
        if (lying || scene.judgesOffer)
            paintJoin(painter, scene.problem, placement, slot, geometry.slot(slot),
                      lying && !geometry.endsLine(slot), theme);
    }
}

void paintBoard(QPainter &painter, const QRectF &area, const Scene &scene, const Theme &theme)
{
    const BoardGeometry geometry(scene.board.size(), area, scene.hasTray);
    paintTable(painter, geometry, scene, theme);
    for (const bool offered : {false, true}) {
        for (int piece = 0; piece < scene.board.size(); ++piece) {
            if ((scene.offered == piece) == offered &&
                (scene.hasTray || scene.board.pieces[piece].slot != Board::inTray))
                paintPiece(painter, scene.problem.pieces[piece], piece,
                           poseOf(scene, piece, geometry), geometry.side(), theme);
        }
    }
    paintJoins(painter, geometry, scene, theme);
}

} // namespace lockstep::jigsaw
