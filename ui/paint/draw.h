#pragma once

#include "ui/paint/theme.h"

#include <QPainter>

/// What all painters share. They size their text from the painter's font, so that a window's text
/// size and an export's resolution both carry through.
namespace lockstep {

QFont textFont(qreal pixels, QFont::Weight weight = QFont::Normal);
/// Fixed width, for codes and program text.
QFont codeFont(qreal pixels, QFont::Weight weight = QFont::Medium);

/// The size of ordinary text in the window, in pixels.
int em();
/// The size of ordinary text for @p painter.
qreal em(const QPainter &painter);

/// @p font, made smaller until @p text fits in @p size.
QFont fitted(QFont font, const QString &text, QSizeF size, int flags);

qreal widthOf(const QString &text, const QFont &font);

/// Draws @p text, smaller if it would not fit. Leaves the painter's font and pen as they were.
void drawText(QPainter &painter, const QRectF &rect, const QString &text, const QFont &font,
              const QColor &colour, int flags = Qt::AlignCenter);

void drawBox(QPainter &painter, const QRectF &rect, qreal radius, const QBrush &fill,
             const QPen &outline = Qt::NoPen);
void drawDisc(QPainter &painter, QPointF centre, qreal radius, const QBrush &fill,
              const QPen &outline = Qt::NoPen);
void drawCross(QPainter &painter, const QRectF &rect, const QPen &pen);
void drawStar(QPainter &painter, QPointF centre, qreal radius, const QColor &colour);
/// The two strokes of an arrow's head at @p tip, which points along @p direction.
QList<QLineF> arrowHead(QPointF tip, QPointF direction, qreal size);
QPen roundPen(const QColor &colour, qreal width, Qt::PenStyle style = Qt::SolidLine);
QRectF rectAround(QPointF centre, QSizeF size);

/// Throws std::bad_alloc unless this much memory is free. Some of Qt's painting does
/// not report that it has run out: it leaves a blank, or crashes.
void requireMemory(size_t bytes);

/// The digits on a wheel, seen through @p window. A fractional @p shown is a wheel in mid-roll;
/// neighbouring digits stand @p pitch apart. Digits shrink away at the window's rim, because SVG
/// cannot clip.
void drawRollingDigit(QPainter &painter, const QRectF &window, qreal shown, qreal pitch,
                      const QFont &font, const QColor &colour, const QColor &faded);

/// Where a wheel is when it has rolled @p progress of the shorter way from @p from to @p to.
qreal rolled(qreal from, int to, qreal progress);

} // namespace lockstep
