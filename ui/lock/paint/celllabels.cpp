#include "ui/lock/paint/celllabels.h"

#include "ui/lock/paint/mapcells.h"
#include "ui/paint/figures.h"
#include "ui/paint/stamp.h"

#include <QPaintEngine>

#include <cmath>
#include <map>

namespace lockstep::lock {
namespace {

/// How wide a character of the code font is, for its size.
constexpr qreal advance = 0.6;
constexpr qreal smallestText = 7;

qreal codeSize(const MapGeometry &geometry, int wheels)
{
    return geometry.cell() * std::min(0.27, 0.82 / (advance * wheels));
}

/// Figures by size and colour, since a thousand calls of drawText() would take a whole frame.
class Labels
{
public:
    explicit Labels(QFont::Weight weight) : m_weight(weight) {}

    void add(const QString &text, QPointF centre, qreal size, QRgb colour)
    {
        m_groups[{int(size), colour}].push_back({text, centre});
    }

    void paint(QPainter &painter) const
    {
        for (const auto &[look, labels] : m_groups) {
            const QFont font = codeFont(look.first, m_weight);
            if (painter.paintEngine()->type() == QPaintEngine::Raster) {
                copyFigures(painter, labels, font, look.second);
                continue;
            }
            // In a vector file they stay text, which can be searched and edited.
            for (const auto &[text, centre] : labels)
                drawText(painter, rectAround(centre, QSizeF(20, 2) * look.first), text, font,
                         look.second);
        }
    }

private:
    QFont::Weight m_weight;
    std::map<std::pair<int, QRgb>, std::vector<Figures>> m_groups;
};

class CellLabeller
{
public:
    CellLabeller(const MapGeometry &geometry, const Scene &scene, const Frame &cells,
                 const Theme &theme)
        : m_geometry(geometry), m_scene(scene), m_cells(cells), m_problem(cells.trace->problem),
          m_theme(theme), m_cell(geometry.cell()), m_isLarge(showsCodes(geometry, m_problem.wheels))
    {}

    void add(QPainter &painter, Code code, const QRectF &rect, QRgb ground)
    {
        const auto [known, isNew] = m_inks.try_emplace(ground);
        if (isNew)
            known->second =
                (ground == m_theme.tile.rgb() ? m_theme.muted : m_theme.textOn(ground)).rgb();
        const QRgb ink = known->second;
        // A large cell has its code above whatever else it shows.
        const QPointF middle = rect.center() + QPointF(0, m_isLarge ? 0.13 * m_cell : 0);
        if (m_isLarge)
            m_codes.add(toText(code, m_problem.wheels), rect.center() - QPointF(0, 0.25 * m_cell),
                        codeSize(m_geometry, m_problem.wheels), ink);
        const qreal mark = m_cell * (m_isLarge ? 0.17 : 0.24);
        if (ground == m_theme.forbidden.rgb()) {
            drawCross(painter, rectAround(middle, {2 * mark, 2 * mark}), penOf(ink));
        } else if (m_scene.answers) {
            const int answer = m_scene.isProgram
                                   ? m_scene.answers->answers[code]
                                   : std::max(-1, m_scene.solution.analysis->distances[code]);
            if (answer > AnswerMap::noNumber)
                addNumber(QString::number(answer), middle, 0.86, ink);
        } else if (m_scene.explains && (*m_scene.solution.onShortestPath)[code]) {
            addNumber(QString::number(m_scene.solution.analysis->distances[code]), middle, 0.86,
                      ink);
        } else if (m_cells.hasFound(code)) {
            if (!m_cells.trace->isPartial())
                addEntry(painter, m_cells.trace->entries[m_cells.entryOf(code)], middle, ink);
        } else if (code == m_problem.target) {
            drawStar(painter, middle, 1.5 * mark,
                     ground == m_theme.tile.rgb() ? m_theme.goal : QColor(ink));
        }
    }

    void paint(QPainter &painter) const
    {
        m_codes.paint(painter);
        m_numbers.paint(painter);
    }

private:
    QPen penOf(QRgb ink) const { return {QColor(ink), std::max(1.3, 0.04 * m_cell)}; }

    /// The largest type in which @p text takes no more than @p share of a cell's width.
    qreal sizeFor(const QString &text, qreal share) const
    {
        return m_cell * std::min(m_isLarge ? 0.44 : 0.76, share / (advance * qreal(text.size())));
    }

    void addNumber(const QString &text, QPointF centre, qreal share, QRgb ink)
    {
        if (const qreal size = sizeFor(text, share); size >= smallestText)
            m_numbers.add(text, centre, size, ink);
    }

    void addEntry(QPainter &painter, const Entry &entry, QPointF middle, QRgb ink)
    {
        const int made = entry.cost;
        const bool hasArrow = m_isLarge && entry.parent != never && !m_scene.explains &&
                              m_cells.phase != Phase::Replay;
        int number = made;
        bool showsSum = false;
        if (m_cells.trace->strategy == Strategy::AStar) {
            const int left = freeDistance(entry.code, m_problem.target, m_problem.wheels);
            const QString sum = QStringLiteral("%1+%2=%3").arg(made).arg(left).arg(made + left);
            showsSum = sizeFor(sum, 0.84) >= std::max(smallestText, 0.62 * em(painter));
            if (showsSum)
                addNumber(sum, middle - QPointF(0, m_isLarge ? 0.08 * m_cell : 0), 0.84, ink);
            number = made + left;
        }
        if (!showsSum) {
            addNumber(QString::number(number), middle - QPointF(hasArrow ? 0.15 * m_cell : 0, 0),
                      hasArrow ? 0.52 : 0.86, ink);
        }
        if (hasArrow)
            paintArrow(painter, entry.code, m_cells.trace->entries[entry.parent].code,
                       middle + (showsSum ? QPointF(0, 0.22) : QPointF(0.27, 0)) * m_cell, ink);
    }

    /// It has a second head if the parent is not the next cell.
    void paintArrow(QPainter &painter, Code code, Code parent, QPointF centre, QRgb ink) const
    {
        if (code == parent)
            return;
        const QLineF way(m_geometry.centreOf(code), m_geometry.centreOf(parent));
        const bool isFar = !m_geometry.areSideBySide(code, parent);
        // On the grid of two wheels, a far parent is just over the edge.
        const bool wraps = isFar && m_problem.wheels == 2;
        const QPointF half = (way.p2() - way.p1()) / way.length() * (wraps ? -0.12 : 0.12) * m_cell;
        const bool hasTwoHeads = isFar && !wraps;
        stamp(painter, rectAround(centre, QSizeF(0.3, 0.3) * m_cell),
              Likeness("arrow", half.x(), half.y(), hasTwoHeads, QColor(ink)), [&](QPainter &on) {
                  on.setPen(penOf(ink));
                  on.drawLines(arrowHead(centre + half, half, 0.13 * m_cell)
                               << QLineF(centre - half, centre + half));
                  if (hasTwoHeads)
                      on.drawLines(arrowHead(centre + 0.2 * half, half, 0.13 * m_cell));
              });
    }

    const MapGeometry &m_geometry;
    const Scene &m_scene;
    const Frame &m_cells;
    const Problem &m_problem;
    const Theme &m_theme;
    qreal m_cell;
    bool m_isLarge;
    Labels m_codes{QFont::Normal};
    Labels m_numbers{QFont::Bold};
    std::map<QRgb, QRgb> m_inks;
};

} // namespace

bool showsCodes(const MapGeometry &geometry, int wheels)
{
    return codeSize(geometry, wheels) >= smallestText + 0.5;
}

void paintCellLabels(QPainter &painter, const MapGeometry &geometry, const Scene &scene,
                     const Frame &cells, const CellColours &colours, const Theme &theme)
{
    if (geometry.cell() < 9.3)
        return;
    CellLabeller labeller(geometry, scene, cells, theme);
    forEachCell(geometry, [&](Code code, const QRectF &rect) {
        // A cell that is still unfolding has no room yet.
        if (std::min(rect.width(), rect.height()) > 0.85 * geometry.cell() &&
            geometry.area().contains(rect.center()))
            labeller.add(painter, code, rect, colours(code));
    });
    labeller.paint(painter);
}

} // namespace lockstep::lock
