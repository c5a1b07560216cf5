#include "ui/lock/paint/mappainter.h"

#include "ui/lock/paint/celllabels.h"
#include "ui/lock/paint/mapcells.h"
#include "ui/lock/paint/mapmarks.h"

#include <QScopeGuard>

#include <cmath>

namespace lockstep::lock {
namespace {

/// Two wheels show a strip of the opposite edge on each side, this many cells wide.
constexpr qreal wrapStrip = 0.3;

class MapPainter
{
public:
    MapPainter(QPainter &painter, const MapGeometry &geometry, const Scene &scene,
               const Theme &theme)
        : m_painter(painter), m_geometry(geometry), m_scene(scene), m_theme(theme),
          m_problem(scene.solution.problem()), m_cell(geometry.cell()), m_em(em(painter))
    {}

    void paint(const Frame &cells)
    {
        const CellColours colours(m_scene, cells, m_theme);
        if (m_problem.wheels % 2 == 0) {
            axis(Qt::Horizontal);
            axis(Qt::Vertical);
        }
        if (m_problem.wheels == 2 &&
            m_geometry.area().adjusted(-1, -1, 1, 1).contains(m_geometry.bounds()))
            wrapStrips(colours);
        contents(cells, colours);
        if (m_geometry.hasSheets())
            sheetNames();
    }

private:
    void contents(const Frame &cells, const CellColours &colours)
    {
        m_painter.save();
        const auto restore = qScopeGuard([this] { m_painter.restore(); });
        const qreal margin = 0.5 * m_em;
        m_painter.setClipRect(m_geometry.area().adjusted(-margin, -margin, margin, margin),
                              Qt::IntersectClip);
        paintCells(m_painter, m_geometry, m_problem, colours, m_theme);
        paintCellLabels(m_painter, m_geometry, m_scene, cells, colours, m_theme);
        paintMarks(m_painter, m_geometry, m_scene, m_theme);
        paintDeadDots(m_painter, m_geometry, m_problem, m_theme);
    }

    /// A code with dots for the wheels that @p shown leaves out.
    template <typename Shown>
    QString pattern(Code code, Shown shown) const
    {
        QString text = toText(code, m_problem.wheels);
        for (int wheel = 0; wheel < m_problem.wheels; ++wheel) {
            if (!shown(wheel))
                text[wheel] = u'·';
        }
        return text;
    }

    /// Names the finest groups of rows or columns that leave room for their names.
    void axis(Qt::Orientation along)
    {
        const bool across = along == Qt::Horizontal;
        const qreal size = 0.82 * m_em;
        const qreal width = 0.62 * size * m_problem.wheels;
        const std::vector<MapGeometry::Line> lines = m_geometry.lines(along);
        const int level = m_cell > (across ? width + 4 : 1.3 * size) ? m_geometry.levels()
                          : m_geometry.levels() == 3 && !m_geometry.hasSlivers() &&
                                  10 * m_cell > (across ? width + 4 : 1.3 * size)
                              ? 2
                              : 1;
        const int group = int(codeCount(m_geometry.levels() - level));
        const QRectF box = m_geometry.area() & m_geometry.bounds();
        const qreal gap = 3 + (m_problem.wheels == 2 ? wrapStrip * std::min(m_cell, 4 * m_em) : 0);
        for (auto first = lines.begin(), end = first; first != lines.end(); first = end) {
            end = std::find_if(first, lines.end(), [&](const auto &line) {
                return line.index / group != first->index / group;
            });
            const qreal length = end[-1].from + end[-1].size - first->from;
            const qreal at = first->from + length / 2;
            if (std::none_of(first, end, std::mem_fn(&MapGeometry::Line::isOpen)) ||
                length < 0.6 * (across ? width : size))
                continue;
            const QString name = pattern(first->part, [&](int wheel) {
                return wheel % 2 == int(across) && wheel / 2 < level;
            });
            const QRectF rect = across
                                    ? rectAround({at, box.top() - gap - 0.55 * size},
                                                 {std::min(width, length), size})
                                    : rectAround({box.left() - gap - width / 2, at}, {width, size});
            if (across ? at > box.left() && at < box.right() : at > box.top() && at < box.bottom())
                drawText(m_painter, rect, name, codeFont(size, QFont::Normal), m_theme.muted);
        }
    }

    void sheetNames()
    {
        const int columns = m_geometry.sheetColumns();
        for (int place = 0; place < 10; ++place) {
            const QRectF sheet = m_geometry.sheetRect(place % columns, place / columns);
            const qreal size = std::min(0.9 * m_em, std::max(0.16 * sheet.height(), 0.5 * m_cell));
            const QRectF rect(sheet.left(), sheet.top() - 1.2 * size, sheet.width(), 1.2 * size);
            if (std::min(sheet.width(), sheet.height()) > m_cell &&
                m_geometry.area().adjusted(0, -m_em, 0, 0).contains(rect.center()))
                drawText(m_painter, rect,
                         pattern(m_geometry.sheetPart(place % columns, place / columns).value_or(0),
                                 [](int wheel) { return wheel == 0; }),
                         codeFont(size), m_theme.muted);
        }
    }

    void wrapStrips(const CellColours &colours)
    {
        const QRectF bounds = m_geometry.bounds();
        const qreal strip = wrapStrip * std::min(m_cell, 4 * m_em);
        const QRectF rim = bounds.adjusted(-strip, -strip, strip, strip);
        for (Code code = 0; code < 100; ++code) {
            for (const QPointF shift : {QPointF(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
                const QPointF centre = m_geometry.centreOf(code) + shift * bounds.width();
                const QRectF ghost = rectAround(centre, QSizeF(m_cell, m_cell) * 0.92) & rim;
                if (ghost.isEmpty())
                    continue;
                drawBox(m_painter, ghost, 0.08 * m_cell, mix(m_theme.card, colours(code), 0.4));
                if (strip >= 11)
                    drawText(m_painter, ghost, toText(code, 2), codeFont(0.62 * strip),
                             m_theme.muted);
            }
        }
    }

    QPainter &m_painter;
    const MapGeometry &m_geometry;
    const Scene &m_scene;
    const Theme &m_theme;
    const Problem &m_problem;
    qreal m_cell;
    qreal m_em;
};

/// A frame round the cell, and for the back row a ring that stands clear of its neighbours.
void paintPointer(QPainter &painter, const MapGeometry &geometry, Code code, const Theme &theme)
{
    const QPointF centre = geometry.centreOf(code);
    if (!geometry.area().contains(centre))
        return;
    const qreal size = em(painter);
    const qreal cell = geometry.cell();
    const qreal radius =
        geometry.isRing() ? 0.7 * cell : std::clamp(1.65 * cell, 1.6 * size, 5 * size);
    const qreal frame = std::min(0.22 * size, 0.3 * cell);
    if (!geometry.isRing())
        drawBox(painter, rectAround(centre, {cell + frame, cell + frame}), 0.1 * cell, Qt::NoBrush,
                {theme.rival, frame});
    drawDisc(painter, centre, radius, Qt::NoBrush, {theme.card, 0.44 * size});
    drawDisc(painter, centre, radius, Qt::NoBrush, {theme.rival, 0.28 * size});
}

} // namespace

MapGeometry mapIn(const QRectF &rect, qreal em, const Problem &problem, const Camera &camera,
                  const Fold &fold)
{
    QRectF area = rect.adjusted(0.3 * em, 1.1 * em, -0.3 * em, -0.1 * em);
    if (problem.wheels % 2 == 0)
        area.setLeft(area.left() + 0.53 * em * problem.wheels);
    if (problem.wheels == 2) {
        const qreal strip =
            wrapStrip * std::min(std::min(area.width(), area.height()) / 10, 4 * em);
        area.adjust(strip, strip, -strip, -strip);
    }
    area.setSize(area.size().expandedTo({1, 1}));
    return {problem, area, camera, fold};
}

void paintMap(QPainter &painter, const MapGeometry &geometry, const Scene &scene,
              const Frame &cells, const Theme &theme)
{
    MapPainter(painter, geometry, scene, theme).paint(cells);
    if (scene.pointed)
        paintPointer(painter, geometry, *scene.pointed, theme);
}

void paintTag(QPainter &painter, const MapGeometry &geometry, Code code, const QString &text,
              const Theme &theme)
{
    const QPointF centre = geometry.centreOf(code);
    const QRectF &area = geometry.area();
    if (!area.contains(centre))
        return;
    const qreal size = 0.93 * em(painter);
    const QFont font = textFont(size, QFont::Medium);
    const qreal away = std::max(size, 0.55 * geometry.cell());
    QRectF tag(centre + QPointF(away, away), QSizeF(widthOf(text, font) + 1.2 * size, 1.8 * size));
    if (tag.right() > area.right())
        tag.moveRight(std::max(centre.x() - away, area.left() + tag.width()));
    if (tag.bottom() > area.bottom())
        tag.moveBottom(centre.y() - away);
    drawBox(painter, tag, 0.4 * size, theme.text);
    drawText(painter, tag, text, font, theme.card);
}

} // namespace lockstep::lock
