#include "ui/paint/legend.h"

namespace lockstep {
namespace {

void drawSwatch(QPainter &painter, const QRectF &box, const LegendItem &item, const Theme &theme)
{
    const qreal size = box.width();
    const QPen pen = roundPen(item.colour, 0.13 * size);
    const auto thinned = [&](qreal across, qreal down) {
        return box.adjusted(across * size, down * size, -across * size, -down * size);
    };
    switch (item.shape) {
    case LegendItem::Square:
    case LegendItem::Crossed:
        drawBox(painter, box, 0.22 * size, item.colour);
        if (item.shape == LegendItem::Crossed)
            drawCross(painter, thinned(0.275, 0.275), roundPen(theme.card, 0.12 * size));
        return;
    case LegendItem::Ring:
        return drawDisc(painter, box.center(), 0.44 * size, Qt::NoBrush,
                        {item.colour, 0.22 * size});
    case LegendItem::Line:
        return drawBox(painter, thinned(0, 0.37), 0.2 * size, item.colour);
    case LegendItem::Sliver:
        return drawBox(painter, thinned(0.33, 0), 0, item.colour);
    case LegendItem::Outline:
        return drawBox(painter, thinned(0.07, 0.07), 0.1 * size, Qt::NoBrush,
                       {item.colour, 0.16 * size});
    case LegendItem::Dotted:
        return drawBox(painter, thinned(0.07, 0.07), 0, Qt::NoBrush,
                       {item.colour, 0.11 * size, Qt::DotLine});
    case LegendItem::Star:
        return drawStar(painter, box.center(), 0.6 * size, item.colour);
    case LegendItem::Jump:
        painter.setPen(pen);
        painter.drawArc(box.adjusted(0, 0.2 * size, -0.2 * size, 0.3 * size), 0, 180 * 16);
        return painter.drawLines(
            arrowHead(box.topLeft() + QPointF(0.8, 0.85) * size, {0, 1}, 0.35 * size));
    case LegendItem::Arrow:
        painter.setPen(pen);
        const QLineF shaft(box.left(), box.center().y(), box.right(), box.center().y());
        painter.drawLines(arrowHead(shaft.p1(), {-1, 0}, 0.45 * size) << shaft);
    }
}

qreal roomFor(const LegendItem &item, qreal size)
{
    return 2.3 * size + widthOf(item.name, textFont(size));
}

} // namespace

void drawLegend(QPainter &painter, const QRectF &rect, const QList<LegendItem> &items,
                const Theme &theme)
{
    const bool isColumn = rect.height() > 5 * em(painter);
    qreal size = std::round(0.92 * em(painter)) + 1;
    QList<std::pair<qreal, QList<LegendItem>>> lines; // Each with its width.
    const auto fits = [&] {
        return 1.25 * size * qreal(lines.size()) <= rect.height() &&
               std::ranges::all_of(lines,
                                   [&](const auto &line) { return line.first <= rect.width(); });
    };
    do {
        lines.clear();
        --size;
        for (const LegendItem &item : items) {
            const qreal width = roomFor(item, size);
            if (lines.isEmpty() || isColumn || lines.back().first + width > rect.width())
                lines.emplaceBack(-size, QList<LegendItem>());
            lines.back().first += width;
            lines.back().second.append(item);
        }
    } while (size > 6 && !fits());

    const qreal pitch =
        std::min(1.55 * size, rect.height() / std::max<qreal>(1, qreal(lines.size())));
    qreal y = isColumn ? rect.top() : rect.center().y() - pitch * qreal(lines.size()) / 2;
    for (const auto &[width, line] : std::as_const(lines)) {
        qreal x = isColumn ? rect.left() : rect.center().x() - width / 2;
        for (const LegendItem &item : line) {
            drawSwatch(painter, {x, y + pitch / 2 - 0.45 * size, 0.9 * size, 0.9 * size}, item,
                       theme);
            drawText(painter, {x + 1.3 * size, y, rect.width(), pitch}, item.name, textFont(size),
                     theme.muted, Qt::AlignVCenter);
            x += roomFor(item, size);
        }
        y += pitch;
    }
}

} // namespace lockstep
