#pragma once

#include <QPainter>

#include <span>

namespace lockstep {

/// A few digits, with perhaps +, - and =, about a point.
struct Figures {
    QString text;
    QPointF centre;
};

/// Whether @p text is figures, and @p font gives them all one width.
bool areFigures(const QString &text, const QFont &font);

/// Paints figures on a device of pixels, by copying each character from one image of them all. A
/// frame can hold thousands that were never shown before, and this lays none of them out.
void copyFigures(QPainter &painter, std::span<const Figures> all, const QFont &font,
                 const QColor &colour);

} // namespace lockstep
