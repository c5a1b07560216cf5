#include "ui/lock/paint/queue.h"

#include "solvers/core/tr.h"
#include "ui/lock/paint/tree.h"

namespace lockstep::lock {
namespace {

using Chip = QueueLayout::Chip;

/// Entries that wait side by side: a layer, or all of a stack or a priority queue.
struct Group {
    Index size = 0;
    std::function<Index(Index)> entryAt = {};
    QString caption = {};
};

Chip chipOf(const Frame &frame, Index index)
{
    const Trace &trace = *frame.trace;
    const Entry &entry = trace.entries[index];
    Chip chip{index, toText(entry.code, trace.problem.wheels), {}, toneOf(frame, index)};
    chip.isFresh = frame.expansion && frame.phase != Phase::OpenLayer && !frame.isOver() &&
                   (index >= trace.pushedBefore(*frame.expansion) || index == frame.focus());
    if (trace.strategy == Strategy::AStar) {
        const int left = freeDistance(entry.code, trace.problem.target, trace.problem.wheels);
        chip.note =
            QStringLiteral("%1+%2=%3").arg(int(entry.cost)).arg(left).arg(entry.cost + left);
    } else if (trace.visits[entry.code].entry != index) {
        chip.note = Tr::tr("again");
        chip.tone = Tone::Rival;
    }
    if (entry.fromTarget)
        chip.tone = Tone::Rival;
    if ((!trace.strategy || isMistake(*trace.strategy)) && trace.problem.isDead(entry.code)) {
        chip.note = Tr::tr("dead end");
        chip.tone = Tone::Forbidden;
    }
    return chip;
}

/// What is left of the layer that is leaving, and the next one so far. Each joined in one piece.
std::array<Group, 2> layersOf(const Frame &frame)
{
    const Trace &trace = *frame.trace;
    if (trace.stages.empty())
        return {Group{0, {}, Tr::tr("front")}, {}};
    const Stage &stage = trace.stages[frame.stage];
    const Index front = trace.expansions[stage.first].entry + frame.popped - stage.first;
    const Index left = stage.first + stage.size - frame.popped;
    const Index next = frame.frontierEnd();
    const int layer = trace.expanded(stage.first).cost;
    const QString caption = !trace.hasTwoEnds()
                                ? Tr::tr("front · layer %1: %Ln left", nullptr, int(left))
                            : trace.expanded(stage.first).fromTarget
                                ? Tr::tr("front · target's layer %1: %Ln left", nullptr, int(left))
                                : Tr::tr("front · start's layer %1: %Ln left", nullptr, int(left));
    return {
        Group{left, [front](Index at) { return front + at; }, caption.arg(layer)},
        Group{frame.pushed - next, [next](Index at) { return next + at; },
              Tr::tr("layer %1: %Ln so far", nullptr, int(frame.pushed - next)).arg(layer + 1)}};
}

Group allOf(const Frame &frame, Index most)
{
    const Trace &trace = *frame.trace;
    const auto count = int(frame.waiting());
    return {
        frame.waiting(),
        [first = trace.waiting(frame.popped, frame.pushed, most)](Index at) { return first[at]; },
        trace.isStack() ? Tr::tr("top of the stack · %Ln waiting", nullptr, count)
        : trace.strategy == Strategy::AStar
            ? Tr::tr("priority queue, least g + h first · %Ln waiting", nullptr, count)
            : Tr::tr("taken next · %Ln waiting", nullptr, count)};
}

/// At most @p room chips. If the group is larger they are its first, a count, and its @p tail last.
QList<Chip> chipsOf(const Frame &frame, const Group &group, Index room, Index tail)
{
    const Index hidden = group.size > room ? group.size - room + 1 : 0;
    QList<Chip> chips;
    for (Index at = 0; at < group.size; ++at) {
        if (hidden > 0 && at == room - 1 - tail) {
            chips.append({never, Tr::tr("%Ln more", nullptr, int(hidden))});
            at += hidden - 1;
        } else {
            chips.append(chipOf(frame, group.entryAt(at)));
        }
    }
    return chips;
}

void paintChip(QPainter &painter, const Chip &chip, const QRectF &rect, const Theme &theme)
{
    const qreal size = rect.height();
    if (chip.entry == never)
        return drawText(painter, rect, chip.text, textFont(0.42 * size), theme.muted,
                        int(Qt::AlignCenter) | Qt::TextWordWrap);
    const QColor fill = theme.fill(chip.tone);
    drawBox(painter, rect, 0.18 * size, fill,
            chip.isFresh ? QPen(theme.text, 0.07 * size) : Qt::NoPen);
    const QRectF inner = rect.adjusted(2, 0, -2, 0);
    const qreal foot = chip.note.isEmpty() ? 0 : 0.42 * size;
    drawText(painter, inner.adjusted(0, 0, 0, -foot), chip.text,
             codeFont((foot > 0 ? 0.48 : 0.6) * size, QFont::Bold), theme.textOn(fill));
    if (foot > 0)
        drawText(painter, inner.adjusted(0, size - 1.15 * foot, 0, 0), chip.note,
                 textFont(0.38 * size, QFont::Medium), theme.textOn(fill));
}

} // namespace

QString QueueLayout::description() const
{
    QStringList parts;
    for (const Caption &caption : captions)
        parts.append(caption.text);
    for (const Chip &chip : chips)
        parts.append(chip.note.isEmpty() ? chip.text : Tr::tr("%1: %2").arg(chip.text, chip.note));
    return parts.join(u"; ");
}

QueueLayout layOutQueue(const Frame &frame, const QRectF &rect, qreal em, bool counts)
{
    const Trace &trace = *frame.trace;
    const bool inLine = trace.isInLine();
    // In a narrow picture the chips shrink, so that the front and the back both stay in it.
    const qreal usual =
        (1.1 + 0.72 * std::max(trace.strategy == Strategy::AStar ? 4 : 3, trace.problem.wheels)) *
        em;
    const qreal pitch = std::min(usual, std::max(0.75 * usual, rect.width() / 11));
    const qreal gap = 0.25 * em;
    const QRectF head(rect.left(), rect.top(), pitch, 1.15 * em);
    const qreal first = rect.left() + pitch + 1.1 * em;
    const auto room = Index(std::max(3.0, (rect.right() - first - 1.6 * em) / pitch));
    const std::array groups = inLine ? layersOf(frame) : std::array{allOf(frame, room), Group()};
    const Index newer = std::min(groups[1].size, std::max(room - std::min(room, groups[0].size),
                                                          std::min(room / 2 + 1, room - 2)));

    QueueLayout layout{
        rect,
        {head.bottomLeft() + QPointF(1, 1), QSizeF(pitch - gap, rect.bottom() - head.bottom() - 2.5)},
        {},
        {},
        {},
        trace.isStack()};
    layout.captions.append(
        {counts && trace.isLayered() ? Tr::tr("step %1").arg(frame.counter()) : Tr::tr("taken"),
         head.adjusted(0, 0, 0.8 * em, 0)});
    if (frame.expansion && frame.phase != Phase::OpenLayer) {
        layout.chips.append(chipOf(frame, *frame.focus()));
        layout.chips.back().rect = layout.takenPlace;
    }
    QRectF place = layout.takenPlace.translated(first - rect.left(), 0);
    if (frame.waiting() == 0) {
        place.setRight(rect.right());
        layout.captions.append({Tr::tr("Nothing is waiting."), place});
        return layout;
    }
    const auto lay = [&](const QList<Chip> &chips) {
        for (Chip chip : chips) {
            chip.rect = std::exchange(place, place.translated(pitch, 0));
            layout.chips.append(chip);
        }
    };
    const QFont font = textFont(0.86 * em, QFont::DemiBold);
    const auto caption = [&](const QString &text, qreal left) {
        left = std::max(left, layout.captions.back().rect.right() +
                                  (layout.captions.size() > 1 ? em : 0));
        const qreal width = widthOf(text, font) + 1;
        if (left + 0.8 * width <= rect.right())
            layout.captions.append(
                {text, {left, head.top(), std::min(width, rect.right() - left), head.height()}});
    };
    lay(chipsOf(frame, groups[0], room - newer, inLine && newer == 0 ? room / 3 : 0));
    caption(groups[0].caption, first);
    if (newer > 0) {
        layout.boundary = place.left() + gap / 2;
        place.translate(2 * gap, 0);
        caption(groups[1].caption, place.left());
        lay(chipsOf(frame, groups[1], newer, newer - 1 - (newer > 4)));
    }
    if (inLine) {
        const QString back = Tr::tr("back");
        const qreal width = widthOf(back, font) + 1;
        // It stands by the last chip: after the arrow if there is room, and else above.
        if (const qreal left = place.left() + 1.2 * em; left + width < rect.right())
            layout.captions.append({back, {left, place.top(), width, place.height()}});
        else
            caption(back, place.left() - gap - width);
        layout.entrance = place.left() + 0.5 * em;
    }
    return layout;
}

void paintQueue(QPainter &painter, const QueueLayout &layout, const Theme &theme,
                const QueueLayout &from, qreal progress)
{
    const qreal size = em(painter);
    const QRectF &taken = layout.takenPlace;
    drawBox(painter, taken, 0.18 * taken.height(), Qt::NoBrush, {theme.line, 1.5, Qt::DashLine});
    for (const QueueLayout::Caption &caption : layout.captions)
        drawText(painter, caption.rect, caption.text, textFont(0.86 * size, QFont::DemiBold),
                 theme.muted, Qt::AlignVCenter);
    painter.setPen(roundPen(theme.muted, 0.11 * size));
    for (const auto x : {std::optional(taken.right() + 0.68 * size), layout.entrance}) {
        const QLineF shaft =
            QLineF(-0.35 * size, 0, 0.35 * size, 0).translated(x.value_or(0), taken.center().y());
        if (x)
            painter.drawLines(arrowHead(shaft.p1(), {-1, 0}, 0.35 * size) << shaft);
    }
    painter.setPen(QPen(theme.text, 0.11 * size, Qt::DashLine));
    if (layout.boundary)
        painter.drawLine(QLineF(*layout.boundary, taken.top() - 0.1 * size, *layout.boundary,
                                layout.area.bottom()));

    const auto placeIn = [](const QueueLayout &other, const Chip &chip) {
        const auto same = std::ranges::find(other.chips, chip.entry, &Chip::entry);
        return chip.entry == never || same == other.chips.end() ? std::nullopt
                                                                : std::optional(same->rect);
    };
    const qreal slide = 1.5 * taken.width();
    for (const Chip &chip : progress < 1 ? from.chips : QList<Chip>()) {
        painter.setOpacity(1 - progress);
        if (!placeIn(layout, chip))
            paintChip(painter, chip,
                      chip.rect.translated(chip.entry == never ? 0 : -slide * progress, 0), theme);
    }
    for (const Chip &chip : layout.chips) {
        const auto before = placeIn(from, chip);
        const qreal way = before                ? before->left() - chip.rect.left()
                          : chip.entry == never ? 0
                          : layout.joinsAtFront ? -slide
                                                : slide;
        painter.setOpacity(before ? 1 : progress);
        paintChip(painter, chip, chip.rect.translated(way * (1 - progress), 0), theme);
    }
    painter.setOpacity(1);
}

} // namespace lockstep::lock
