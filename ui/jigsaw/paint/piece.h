#pragma once

#include "solvers/jigsaw/problem.h"
#include "ui/paint/legend.h"

#include <QPainterPath>

namespace lockstep::jigsaw {

/// How far a tab stands out, in sides.
constexpr qreal tabDepth = 0.15;

/// Where a piece is drawn.
struct Pose {
    QPointF centre;
    qreal angle = 0;       ///< Clockwise degrees.
    qreal lift = 0;        ///< From 0, lying, to 1, in the hand.
    bool isRising = false; ///< Or sinking: this lift will not come again.

    qreal scale() const { return 1 + 0.07 * lift; }
};

/// The outline of a piece with side 1 about the origin. Edges 1 to 4 are tabs, and each edge's
/// partner is the socket of the same shape.
QPainterPath outlineOf(const Piece &piece);

/// Paints piece number @p index with its digits and letter upright.
void paintPiece(QPainter &painter, const Piece &piece, int index, const Pose &pose, qreal side,
                const Theme &theme);

/// Both edges of a wrong join on the right of @p slot, since either piece would hide the other's.
void paintClash(QPainter &painter, int rightEdge, int leftEdge, const QRectF &slot,
                const Theme &theme);

/// A whole chain, as large as fits in @p rect; it wraps if that makes it larger.
void paintChain(QPainter &painter, const QRectF &rect, const Problem &problem, const Chain &chain,
                const Theme &theme);

/// "1+8=9" and so on, in the edges' colours.
QList<LegendItem> legend(const Theme &theme);

} // namespace lockstep::jigsaw
