#pragma once

#include "ui/lock/model/frame.h"
#include "ui/paint/draw.h"

namespace lockstep::lock {

/// What two searches have done so far.
struct CounterTable {
    struct Figure {
        QString text;
        bool wrong = false;
    };
    static constexpr size_t rows = 5;
    static constexpr qreal lines = 1.35 * rows; ///< Its height, in text sizes.
    using Figures = std::array<Figure, rows>;

    std::array<QString, rows> names;
    std::array<Figures, 2> sides;

    static CounterTable of(const Frame &left, const Frame &right, int answer);
    /// In words, for a screen reader.
    QString description() const;
    void paint(QPainter &painter, const QRectF &rect, const Theme &theme) const;
};

} // namespace lockstep::lock
