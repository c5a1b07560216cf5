#include "ui/jigsaw/paint/diagram.h"

#include "ui/jigsaw/paint/piece.h"
#include "ui/paint/stamp.h"

namespace lockstep::jigsaw {
namespace {

using Box = Diagram::Box;

void paintBox(QPainter &painter, const Box &box, const Theme &theme)
{
    const qreal size = em(painter);
    const QRectF &rect = box.rect;
    const qreal radius = std::min(0.3 * size, rect.height() / 5);
    const bool isSolid = box.look == Box::Solid;
    const QColor rim = box.tone == Tone::Plain ? theme.line : theme.fill(box.tone);
    if (box.isFolded)
        drawBox(painter,
                {rect.left() + 0.2 * rect.width(), rect.bottom(), 0.6 * rect.width(), 0.25 * size},
                0, theme.muted);
    const QColor ground = box.look == Box::Outline ? theme.card
                          : isSolid                ? theme.fill(box.tone)
                                                   : theme.wash(box.tone);
    if (box.isCell) {
        painter.fillRect(rect.toRect(), rim);
        painter.fillRect(rect.toRect().adjusted(1, 1, -1, -1), ground);
    } else if (box.look != Box::Text) {
        drawBox(painter, rect, radius, ground, {rim, 1});
    }
    if (box.isRinged)
        drawBox(painter, rect.adjusted(-1, -1, 1, 1), radius, Qt::NoBrush,
                {theme.rival, 0.2 * size});

    if (box.label.isEmpty() && box.count.isEmpty())
        return;
    const QColor ink = isSolid ? theme.textOn(theme.fill(box.tone)) : theme.ink(box.tone);
    const bool hasBoth = !box.label.isEmpty() && !box.count.isEmpty();
    QRectF label = rect.adjusted(0.15 * size, 0, -0.15 * size, 0);
    QRectF count = label;
    const bool stacks = hasBoth && rect.height() > 2.1 * size;
    if (stacks) {
        count.adjust(0, 0.46 * rect.height(), 0, -0.04 * rect.height());
        label.adjust(0, 0.04 * rect.height(), 0, -0.48 * rect.height());
    } else if (hasBoth) {
        label.adjust(0.15 * size, 0, 0, 0);
        count.adjust(0, 0, -0.15 * size, 0);
    }
    const qreal pixels = std::min(box.look == Box::Text ? size : 1.3 * size, 0.8 * label.height());
    const bool sideBySide = hasBoth && !stacks;
    const QFont labelFont = textFont(std::min(pixels, 1.1 * size), QFont::Medium);
    if (sideBySide) {
        const qreal wanted = widthOf(box.label, labelFont);
        const qreal other = widthOf(box.count + u'0', labelFont);
        label.setWidth(label.width() * wanted / (wanted + other));
        count.setLeft(label.right() + 0.2 * size);
    }
    if (!box.label.isEmpty())
        drawText(painter, label, box.label, labelFont,
                 isSolid || box.look == Box::Text ? ink : theme.text,
                 sideBySide ? Qt::AlignVCenter | Qt::AlignLeft : Qt::AlignCenter);
    if (!box.count.isEmpty())
        drawText(painter, count, box.count,
                 textFont(pixels, box.tone == Tone::Plain ? QFont::Normal : QFont::Bold), ink,
                 sideBySide ? Qt::AlignVCenter | Qt::AlignRight : Qt::AlignCenter);
}

} // namespace

std::optional<Pick> Diagram::pickAt(QPointF point) const
{
    const auto found = std::ranges::find_if(
        boxes, [=](const Box &box) { return box.pick && box.rect.contains(point); });
    return found == boxes.end() ? std::nullopt : found->pick;
}

void paintDiagram(QPainter &painter, const Diagram &diagram, const Problem &problem,
                  const Theme &theme)
{
    for (const Tone tone : {Tone::Plain, Tone::Goal, Tone::Now}) {
        painter.setPen(tone == Tone::Plain ? QPen(mix(theme.line, theme.muted, 0.4), 1)
                                           : QPen(theme.fill(tone), 0.15 * em(painter)));
        for (const Diagram::Link &link : diagram.links) {
            if (link.tone == tone)
                painter.drawLine(link.line);
        }
    }
    for (const Box &box : diagram.boxes) {
        if (!box.invites || isOnScreen(painter))
            paintBox(painter, box, theme);
    }
    for (const Diagram::Row &row : diagram.rows)
        paintChain(painter, row.rect, problem, row.pieces, theme);
}

QRectF takeBand(QRectF &area, qreal height)
{
    const QRectF band(area.left(), height < 0 ? area.bottom() + height : area.top(), area.width(),
                      std::abs(height));
    area.adjust(0, std::max(0.0, height), 0, std::min(0.0, height));
    return band;
}

} // namespace lockstep::jigsaw
