#include "ui/lock/paint/mapmarks.h"

#include "ui/paint/stamp.h"

#include <QPainterPath>

#include <cmath>

namespace lockstep::lock {
namespace {

class MarkPainter
{
public:
    MarkPainter(QPainter &painter, const MapGeometry &geometry, const Scene &scene,
                const Theme &theme)
        : m_painter(painter), m_geometry(geometry), m_scene(scene), m_theme(theme),
          m_problem(scene.solution.problem()), m_cell(geometry.cell()), m_em(em(painter)),
          m_thin(std::clamp(0.035 * m_cell, 1.0, 0.16 * m_em))
    {}

    void outlines()
    {
        if (m_scene.current && m_scene.frame.phase != Phase::OpenLayer && m_cell >= leastCell) {
            for (const Code next : Neighbours(*m_scene.current, m_problem.wheels))
                outline(next, {m_theme.text, m_thin, Qt::DotLine});
        }
        if (!m_scene.answers)
            outline(m_problem.target, {m_theme.goal, 2 * m_thin});
        if (m_scene.explains && m_cell >= leastCell) {
            for (const Code code : m_scene.solution.analysis->seal.mid(0, 1000))
                outline(code, {m_theme.text, 1.5 * m_thin});
        }
        if (m_scene.current)
            outline(*m_scene.current, {m_theme.text, 2 * m_thin});
        for (const Code code : m_scene.right)
            outline(code, {m_theme.now, 2.4 * m_thin});
        for (const Code code : m_scene.wrong)
            drawCross(m_painter,
                      rectAround(m_geometry.centreOf(code), QSizeF(m_cell, m_cell) * 0.6),
                      roundPen(m_theme.forbidden, m_thin));
        if (m_scene.selected && !m_scene.explains)
            outline(*m_scene.selected, {m_theme.rival, 2.4 * m_thin});
    }

    void path()
    {
        // Of a depth-first path with thousands of turns, only the end can be followed.
        const qsizetype mostTurns = m_problem.wheels <= 2 ? 100 : 30;
        const QList<Code> &codes = m_scene.path;
        const qreal width = std::clamp(0.06 * m_cell, 0.12 * m_em, 0.2 * m_em);
        for (qsizetype at = std::max<qsizetype>(1, codes.size() - mostTurns); at < codes.size();
             ++at) {
            turn(codes[at - 1], codes[at], width);
        }
        // They come last, or the pale rim of each shaft would cut the head before it.
        m_painter.setBrush(m_theme.text);
        for (const auto &[head, isAlone] : std::as_const(m_heads)) {
            m_painter.setPen(isAlone ? QPen(m_theme.card, 0.8) : Qt::NoPen);
            m_painter.drawPolygon(head);
        }
    }

private:
    /// Below this an outline cannot be seen.
    static constexpr qreal leastCell = 7;

    void turn(Code from, Code to, qreal width)
    {
        if (from == to || !m_geometry.isOpen(from) || !m_geometry.isOpen(to))
            return;
        const QLineF line(m_geometry.centreOf(from), m_geometry.centreOf(to));
        const QPointF along = (line.p2() - line.p1()) / line.length() * m_cell;
        if (m_geometry.areSideBySide(from, to)) {
            // From edge to edge, clear of what the cells say.
            QPainterPath link(line.p1() + 0.48 * along);
            link.lineTo(line.p2() - 0.4 * along);
            arrow(link, along, width);
        } else if (m_problem.wheels == 2 && freeDistance(from, to, 2) == 1) {
            // It leaves the grid at one edge and comes in at the other.
            for (const QPointF start : {line.p1() - 0.48 * along, line.p2() + 0.7 * along}) {
                QPainterPath stub(start);
                stub.lineTo(start - 0.3 * along);
                arrow(stub, -along, width);
            }
        } else {
            const qreal rise =
                0.5 + std::max(0.9, std::min(0.3 * line.length(), 6 * m_em) / m_cell);
            QPointF aside(along.y(), -along.x());
            if (!m_geometry.area().contains(line.center() + (0.25 + rise / 2) * aside))
                aside = -aside;
            const QPointF control = line.center() + rise * aside;
            QPainterPath jump(line.p1() + 0.5 * aside);
            jump.quadTo(control, line.p2() + 0.5 * aside);
            arrow(jump, jump.currentPosition() - control, width);
        }
    }

    void arrow(const QPainterPath &shaft, QPointF heading, qreal width)
    {
        if (!shaft.controlPointRect().adjusted(-1, -1, 1, 1).intersects(m_geometry.area()))
            return;
        const QPointF tip = shaft.currentPosition();
        const bool isShort = shaft.length() < 0.3 * m_cell;
        const auto barbs =
            arrowHead(tip, heading, isShort ? std::min(0.25 * m_cell, 5 * width) : 3.6 * width + 1);
        if (!isShort) {
            m_painter.setRenderHint(QPainter::Antialiasing, !hidesSteps(m_painter));
            m_painter.strokePath(shaft, QPen(m_theme.card, width + 2, Qt::SolidLine, Qt::FlatCap));
            m_painter.setRenderHint(QPainter::Antialiasing);
            m_painter.strokePath(shaft, QPen(m_theme.text, width, Qt::SolidLine, Qt::FlatCap));
        }
        m_heads.append({QPolygonF({tip, barbs[0].p2(), barbs[1].p2()}), isShort});
    }

    /// A cell too small for an outline is circled, well clear of its neighbours.
    void outline(Code code, const QPen &pen)
    {
        const QRectF rect = m_geometry.rectOf(code);
        if (!m_geometry.area().contains(rect.center()) || !m_geometry.isOpen(code))
            return;
        if (m_cell < leastCell) {
            drawDisc(m_painter, rect.center(), std::max(0.55 * m_em, 2.5 * m_cell), Qt::NoBrush,
                     {pen.color(), 0.11 * m_em});
            return m_painter.fillRect(rectAround(rect.center(), rect.size().expandedTo({2, 2})),
                                      pen.color());
        }
        const qreal inset = pen.widthF() / 2;
        drawBox(m_painter, rect.adjusted(inset, inset, -inset - 0.5, -inset - 0.5),
                m_geometry.isRing()     ? m_cell / 2
                : m_problem.wheels == 2 ? 0.13 * m_cell
                                        : 0,
                Qt::NoBrush, pen);
    }

    QPainter &m_painter;
    const MapGeometry &m_geometry;
    const Scene &m_scene;
    const Theme &m_theme;
    const Problem &m_problem;
    qreal m_cell;
    qreal m_em;
    qreal m_thin;
    QList<std::pair<QPolygonF, bool>> m_heads; ///< And whether each has no shaft.
};

} // namespace

void paintMarks(QPainter &painter, const MapGeometry &geometry, const Scene &scene,
                const Theme &theme)
{
    MarkPainter marks(painter, geometry, scene, theme);
    marks.outlines();
    marks.path();
}

} // namespace lockstep::lock
