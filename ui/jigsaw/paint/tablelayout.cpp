#include "ui/jigsaw/paint/tablelayout.h"

#include "solvers/core/text.h"
#include "solvers/core/tr.h"
#include "ui/jigsaw/model/narration.h"

namespace lockstep::jigsaw {
namespace {

using Box = Diagram::Box;

class TableLayout
{
public:
    TableLayout(const Solution &solution, Step step, const std::optional<Cell> &picked, QRectF area,
                qreal size)
        : m_table(solution.table), m_filling(solution.filling.value()), m_step(step),
          m_focus(picked.value_or(m_filling.cellAt(step))), m_pieces(solution.problem().size()),
          m_size(size)
    {
        if (m_focus.edge > 0)
            m_sources = sourcesOf(m_table, m_focus);
        if (!m_filling.isInFull()) {
            addTotals(half(area, 0));
            addOneCell(half(area, 1));
            return;
        }
        addBranches(takeBand(area, -std::clamp(0.17 * area.height(), 3.4 * size, 8 * size)));
        if (area.height() / (1 << m_pieces) >= 1.35 * size)
            addWhole(area);
        else
            addTwoLayers(area);
    }

    Diagram diagram;

private:
    QRectF half(const QRectF &area, int which) const
    {
        const qreal width = (area.width() - m_size) / 2;
        return {area.left() + which * (width + m_size), area.top(), width, area.height()};
    }

    static QRectF inset(const QRectF &rect)
    {
        const qreal gap = std::clamp(rect.height() / 14, 1.0, 2.5);
        return rect.adjusted(gap, gap, -gap, -gap);
    }

    QString totalOf(int layer) const
    {
        return m_step >= m_filling.endOf(layer) ? roughly(m_table.partialChains()[layer - 1])
                                                : QString();
    }

    Box layerBox(const QRectF &rect, int layer) const
    {
        const bool isDone = m_step >= m_filling.endOf(layer);
        const bool isNow = m_focus.layer() == layer;
        return {inset(rect),
                Tr::tr("%n piece(s)", nullptr, layer),
                totalOf(layer),
                isDone || isNow ? Box::Wash : Box::Outline,
                isDone && layer == m_pieces ? Tone::Goal
                : isNow                     ? Tone::Now
                : isDone                    ? Tone::Done
                                            : Tone::Plain,
                Pick{.cell = m_filling.cellAt(m_filling.endOf(layer))}};
    }

    Box cellBox(const QRectF &rect, Cell cell) const
    {
        Box box{inset(rect), {}, {}, Box::Outline, Tone::Plain, Pick{.cell = cell}};
        box.isCell = true;
        if (!m_filling.isFilled(cell, m_step))
            return box;
        const Count rows = m_table.rowsIn(cell);
        const auto uses = std::ranges::count(m_sources, cell, &Source::cell);
        box.look = cell == m_focus || uses > 0 ? Box::Solid : Box::Wash;
        box.count = lockstep::toText(rows) + (uses > 1 ? u'×' + QString::number(uses) : QString());
        if (box.look == Box::Solid)
            box.tone = uses > 0 ? Tone::Next : Tone::Now;
        else if (rows > 0)
            box.tone = cell.layer() == m_pieces ? Tone::Goal : Tone::Done;
        return box;
    }

    /// A line of edges, and below it a line of cells for each of @p sets.
    void addGrid(QRectF area, const QList<PieceSet> &sets, qreal pitch, int longestSet)
    {
        const qreal names = std::min(0.3 * area.width(), (1.2 + longestSet) * m_size);
        const qreal width = (area.width() - names) / edgeKinds;
        const auto column = [&](const QRectF &line, int edge) {
            return QRectF(line.left() + names + (edge - 1) * width, line.top(), width,
                          line.height());
        };
        const QRectF head = takeBand(area, pitch);
        for (int edge = 1; edge <= edgeKinds; ++edge)
            diagram.boxes.append({column(head, edge), width > 4 * m_size
                                                          ? Tr::tr("edge %1").arg(edge)
                                                          : QString::number(edge)});
        for (const PieceSet set : sets) {
            const QRectF line = takeBand(area, pitch);
            diagram.boxes.append({{line.topLeft(), QSizeF(names, pitch)}, lettersOf(set)});
            for (int edge = 1; edge <= edgeKinds; ++edge)
                diagram.boxes.append(cellBox(column(line, edge), {set, edge}));
        }
    }

    void addWhole(const QRectF &area)
    {
        const qreal pitch = std::min(area.height() / (1 << m_pieces), 4 * m_size);
        const qreal totals = 8 * m_size;
        const QRectF all = rectAround(
            area.center(), {std::min(area.width(), 66 * m_size), pitch * (1 << m_pieces)});
        QList<PieceSet> sets;
        for (int layer = 1; layer <= m_pieces; ++layer) {
            const QList<PieceSet> own = m_filling.setsOf(layer);
            const qreal top = all.top() + qreal(1 + sets.size()) * pitch;
            diagram.boxes.append(
                layerBox({all.right() - totals, top, totals, qreal(own.size()) * pitch}, layer));
            diagram.links.append({{all.left(), top, all.right(), top}, Tone::Plain});
            sets += own;
        }
        addGrid(all.adjusted(0, 0, -totals - m_size / 2, 0), sets, pitch, m_pieces);
    }

    /// At most @p room sets of @p layer: those of the lit cells, and the ones nearest to them.
    QList<PieceSet> setsInView(int layer, qsizetype room) const
    {
        QList<PieceSet> sets = m_filling.setsOf(layer);
        if (layer == m_focus.layer()) {
            // A page at a time, so that the lines stay put as the cell moves.
            const qsizetype at = m_focus.edge > 0 ? sets.indexOf(m_focus.set) : 0;
            return sets.mid(at / room * room, room);
        }
        for (qsizetype at = sets.size() - 1; at >= 0 && sets.size() > room; --at) {
            if (std::ranges::none_of(m_sources,
                                     [&](const Source &each) { return each.cell.set == sets[at]; }))
                sets.remove(at);
        }
        return sets;
    }

    void addTwoLayers(QRectF area)
    {
        const QRectF tabs = takeBand(area, 2.7 * m_size);
        const qreal width = tabs.width() / m_pieces;
        for (int layer = 1; layer <= m_pieces; ++layer)
            diagram.boxes.append(layerBox(
                {tabs.left() + (layer - 1) * width, tabs.top(), width, tabs.height()}, layer));
        const int last = std::min(std::max(2, m_focus.layer()), m_pieces);
        const QRectF titles = takeBand(area, 1.5 * m_size);
        const auto room = std::max<qsizetype>(last, qsizetype(area.height() / (1.45 * m_size)) - 1);
        const std::array shown{setsInView(last - 1, room), setsInView(last, room)};
        const qreal pitch = std::min(
            3 * m_size, area.height() / qreal(std::max(shown[0].size(), shown[1].size()) + 1));
        for (const int which : {0, 1}) {
            const int layer = last - 1 + which;
            const auto all = int(m_filling.setsOf(layer).size());
            diagram.boxes.append(
                {half(titles, which),
                 shown[which].size() == all
                     ? Tr::tr("Layer %1: %n set(s), by last edge", nullptr, all).arg(layer)
                     : Tr::tr("Layer %1: %2 of %3 sets, by last edge")
                           .arg(layer)
                           .arg(shown[which].size())
                           .arg(all)});
            addGrid(half(area, which), shown[which], pitch, layer);
        }
    }

    /// Two of the tree's branches that the cell stands for.
    void addBranches(QRectF band)
    {
        const QList<Placement> rows =
            m_focus.edge > 0 ? rowsOf(m_table, m_focus, 2) : QList<Placement>();
        takeBand(band, 0.3 * m_size);
        if (rows.isEmpty()) {
            diagram.boxes.append(
                {.rect = band,
                 .label = Tr::tr(
                     "Click a cell to see its sum, and the branches of the tree that it merges."),
                 .invites = true});
            return;
        }
        const Count count = m_table.rowsIn(m_focus);
        const qreal words = std::min(0.28 * band.width(), 20 * m_size);
        const qreal width =
            std::min((band.width() - words) / 2, (m_focus.layer() + 0.4) * band.height());
        qreal left = band.center().x() - (qreal(rows.size()) * width + words) / 2;
        for (const Placement &row : rows) {
            diagram.rows.append({{left, band.top(), width, band.height()}, row});
            left += width;
        }
        diagram.boxes.append(
            {rectAround({left + words / 2, band.center().y()}, {words, 2.8 * m_size}),
             Tr::tr("%1 branch(es) of the tree", nullptr, pluralOf(count))
                 .arg(toGroupedText(count)),
             Tr::tr("→ one cell: %1").arg(cellToText(m_focus)), Box::Wash, Tone::Now});
    }

    qreal listPitch(const QRectF &area) const
    {
        return std::min(area.height() / (m_pieces + 1), 2.2 * m_size);
    }

    void addTotals(QRectF area)
    {
        const qreal pitch = listPitch(area);
        diagram.boxes.append({takeBand(area, pitch), Tr::tr("The rows in each layer")});
        for (int layer = 1; layer <= m_pieces; ++layer) {
            Box box = layerBox(takeBand(area, pitch), layer);
            if (!box.count.isEmpty())
                box.count = toGroupedText(m_table.partialChains()[layer - 1]);
            diagram.boxes.append(box);
        }
    }

    /// A line for each piece that can come last.
    void addOneCell(QRectF area)
    {
        const qreal pitch = listPitch(area);
        if (m_focus.edge == 0) {
            diagram.boxes.append({.rect = area,
                                  .label = Tr::tr("Type a cell above to see its sum."),
                                  .invites = true});
            return;
        }
        diagram.boxes.append({inset(takeBand(area, pitch)), cellToText(m_focus),
                              toGroupedText(m_table.rowsIn(m_focus)), Box::Solid, Tone::Now});
        for (auto source = m_sources.cbegin(); source != m_sources.cend();) {
            const Source &first = *source;
            QStringList edges;
            Count rows;
            for (; source != m_sources.cend() && source->cell.set == first.cell.set; ++source) {
                const auto uses = std::ranges::count(m_sources, source->cell, &Source::cell);
                edges.append(QString::number(source->cell.edge) +
                             (uses > 1 ? QStringLiteral(" (×%1)").arg(uses) : QString()));
                rows += source->rows;
            }
            edges.removeDuplicates();
            diagram.boxes.append(
                {inset(takeBand(area, pitch)),
                 Tr::tr("without %1, ending in %2")
                     .arg(letterOf(first.added.piece), edges.join(u", ")),
                 toGroupedText(rows), Box::Solid, Tone::Next,
                 first.cell.set == 0 ? std::nullopt : std::optional(Pick{.cell = first.cell})});
        }
    }

    const ChainTable &m_table;
    const Filling &m_filling;
    Step m_step;
    Cell m_focus;
    int m_pieces;
    qreal m_size;
    QList<Source> m_sources;
};

} // namespace

Diagram layOutTable(const Solution &solution, Step step, const std::optional<Cell> &picked,
                    const QRectF &area, qreal size)
{
    return TableLayout(solution, step, picked, area, size).diagram;
}

QList<LegendItem> tableLegend(const Theme &theme)
{
    return {{Tr::tr("counted"), theme.done},
            {Tr::tr("no row"), theme.tile},
            {Tr::tr("not counted yet"), theme.muted, LegendItem::Outline},
            {Tr::tr("this cell"), theme.now},
            {Tr::tr("its sources"), theme.next},
            {Tr::tr("chains"), theme.goal}};
}

} // namespace lockstep::jigsaw
