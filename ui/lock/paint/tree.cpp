#include "ui/lock/paint/tree.h"

#include "solvers/core/text.h"
#include "solvers/core/tr.h"

#include <QPainterPath>

namespace lockstep::lock {
namespace {

struct Column {
    int depth = 0;
    Index onPath = never;
    Index parentOnPath = never;
    std::span<const Index> entries = {};
};

/// The first depths and those around the focus, as many as fit.
QList<Column> chooseColumns(const Trace &trace, Index focus, int deepest, int room)
{
    const int depth = trace.entries[focus].cost;
    const int last = std::min(deepest, std::max(room - 1, depth + 1));
    const int leading = last < room ? room : std::min(3, room / 3);
    QList<Column> columns;
    for (int place = 0; place < std::min(room, last + 1); ++place)
        columns.append(Column{place < leading ? place : last - (room - 1 - place)});
    auto column = columns.rbegin();
    for (Index entry = focus; entry != never; entry = trace.entries[entry].parent) {
        const int cost = trace.entries[entry].cost;
        for (; column != columns.rend() && column->depth >= cost; ++column) {
            if (column->depth == cost) {
                column->onPath = entry;
                column->parentOnPath = trace.entries[entry].parent;
            } else if (column->depth == cost + 1) {
                column->parentOnPath = entry;
            }
        }
    }
    return columns;
}

/// They were pushed one after another.
std::span<const Index> childrenAmong(std::span<const Index> entries, Index parent,
                                     const Trace &trace)
{
    const Index expansion = parent == never ? never : trace.entries[parent].poppedAt;
    if (expansion == never)
        return {};
    return {std::ranges::lower_bound(entries, trace.pushedBefore(expansion)),
            std::ranges::lower_bound(entries, Index(trace.expansions[expansion].pushed))};
}

/// Shows the whole column if it fits, and else the children of the entry before it on the path.
void place(TreeLayout &layout, const Column &column, const Trace &trace, const QRectF &rect,
           qreal em)
{
    std::span<const Index> shown = column.entries;
    if (qreal(shown.size()) > std::max(1.0, rect.height() / (0.85 * em))) {
        shown = childrenAmong(column.entries, column.parentOnPath, trace);
        if (shown.empty())
            shown = column.entries.first(std::min<size_t>(column.entries.size(), 6));
    }
    const auto before = int(shown.data() - column.entries.data());
    const int after = int(column.entries.size() - shown.size()) - before;
    const int rows = int(shown.size()) + (before > 0) + (after > 0);
    const qreal pitch = std::min(2.3 * em, rect.height() / std::max(1, rows));
    QRectF row(rect.left(), rect.center().y() - rows * pitch / 2, rect.width(), pitch);
    const auto nextRow = [&] {
        const qreal inset = pitch > 1.5 * em ? 0.13 * pitch : 0.5;
        return std::exchange(row, row.translated(0, pitch)).adjusted(0, inset, 0, -inset);
    };
    if (before > 0)
        layout.captions.append({Tr::tr("%Ln earlier", nullptr, before), nextRow()});
    for (const Index entry : shown)
        layout.nodes.append({entry, nextRow(), entry == column.onPath});
    if (after > 0)
        layout.captions.append({Tr::tr("%Ln later", nullptr, after), nextRow()});
}

} // namespace

const TreeLayout::Node *TreeLayout::nodeOf(Index entry) const
{
    const auto found = std::ranges::find(nodes, entry, &Node::entry);
    return found == nodes.end() ? nullptr : &*found;
}

const TreeLayout::Node *TreeLayout::nodeAt(QPointF point) const
{
    const auto found = std::ranges::find_if(
        nodes, [point](const Node &node) { return node.rect.contains(point); });
    return found == nodes.end() ? nullptr : &*found;
}

TreeLayout layOutTree(const Scene &scene, const QRectF &rect, qreal em)
{
    TreeLayout layout;
    const auto focus = scene.focus();
    if (!focus) {
        layout.captions.append({Tr::tr("Nothing has joined the queue."), rect});
        return layout;
    }
    const Trace &trace = *scene.frame.trace;
    const bool fromTarget = trace.entries[*focus].fromTarget;
    const qreal chip = (1.5 + 0.62 * std::max(3, trace.problem.wheels)) * em;
    const int room = std::max(3, int(rect.width() / (chip + 1.3 * em)));
    const QRectF body = rect.adjusted(0, 2.8 * em, 0, -0.2 * em);
    QList<Column> columns = chooseColumns(trace, *focus, int(trace.entries.size()), room);
    for (Column &column : columns)
        column.entries = trace.atDepth(column.depth, fromTarget, scene.frame.pushed);
    columns.removeIf([](const Column &column) { return column.entries.empty(); });

    const qreal pitch = rect.width() / std::max<qreal>(std::min(room, 5), qreal(columns.size()));
    for (qsizetype at = 0; at < columns.size(); ++at) {
        const Column &column = columns.at(at);
        const QRectF head(rect.left() + qreal(at) * pitch + 2, rect.top(), pitch - 4, 1.3 * em);
        const QString title = fromTarget          ? Tr::tr("Back %1")
                              : trace.isLayered() ? Tr::tr("Layer %1")
                                                  : Tr::tr("Depth %1");
        layout.captions.append({title.arg(grouped(column.depth)), head, true});
        layout.captions.append({Tr::tr("%Ln combination(s)", nullptr, int(column.entries.size())),
                                head.adjusted(0.3 * em, 1.2 * em, -0.3 * em, 1.2 * em)});
        const qreal width = std::min(chip, 0.8 * pitch);
        place(layout, column, trace,
              {head.center().x() - width / 2, body.top(), width, body.height()}, em);
    }
    return layout;
}

void paintTree(QPainter &painter, const TreeLayout &layout, const Scene &scene, const Theme &theme)
{
    const Trace &trace = *scene.frame.trace;
    const qreal size = em(painter);
    const QColor pathColour = scene.pathIsGoal && !trace.path.isEmpty() ? theme.goal : theme.text;
    const TreeLayout::Node *lastOnPath = nullptr;
    for (const TreeLayout::Node &node : layout.nodes) {
        const TreeLayout::Node *parent = layout.nodeOf(trace.entries[node.entry].parent);
        // A dotted link stands for the depths that are left out.
        const bool skips = !parent && node.onPath;
        if (const TreeLayout::Node *left = skips ? lastOnPath : parent) {
            const QPointF from(left->rect.right(), left->rect.center().y());
            const QPointF to(node.rect.left(), node.rect.center().y());
            const qreal middle = (from.x() + to.x()) / 2;
            QPainterPath link(from);
            link.cubicTo({middle, from.y()}, {middle, to.y()}, to);
            painter.strokePath(link, node.onPath ? roundPen(pathColour, 0.17 * size,
                                                            skips ? Qt::DotLine : Qt::SolidLine)
                                                 : QPen(mix(theme.line, theme.muted, 0.4), 0));
        }
        if (node.onPath)
            lastOnPath = &node;
    }
    for (const TreeLayout::Node &node : layout.nodes) {
        const Code code = trace.entries[node.entry].code;
        const QColor fill = theme.fill(toneOf(scene.frame, node.entry));
        const qreal radius = 0.2 * node.rect.height();
        drawBox(painter, node.rect, radius, fill,
                node.onPath ? QPen(pathColour, 0.15 * size) : Qt::NoPen);
        if (code == trace.problem.target || code == scene.selected)
            drawBox(painter, node.rect.adjusted(-3, -3, 3, 3), radius + 3, Qt::NoBrush,
                    {code == scene.selected ? theme.rival : theme.goal, 0.18 * size});
        drawText(painter, node.rect, toText(code, trace.problem.wheels),
                 codeFont(std::min(size, 0.92 * node.rect.height())), theme.textOn(fill));
    }
    for (const TreeLayout::Caption &caption : layout.captions)
        drawText(painter, caption.rect.adjusted(-4, 0, 4, 0), caption.text,
                 textFont((caption.isTitle ? 0.93 : 0.82) * size,
                          caption.isTitle ? QFont::DemiBold : QFont::Normal),
                 caption.isTitle ? theme.text : theme.muted);
}

Tone toneOf(const Frame &frame, Index entry)
{
    if (frame.trace->entries[entry].poppedAt < frame.popped)
        return Tone::Done;
    return entry < frame.frontierEnd() ? Tone::Now : Tone::Next;
}

} // namespace lockstep::lock
