#include "ui/lock/view/mapview.h"

#include "solvers/core/tr.h"
#include "ui/lock/model/labels.h"
#include "ui/lock/paint/cellimage.h"

#include <QApplication>
#include <QGesture>
#include <QMouseEvent>

#include <cmath>

namespace lockstep::lock {

MapView::MapView(const QString &name, QWidget *parent)
    : Picture(name, Tr::tr("Map of all combinations"), parent)
{
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);

    grabGesture(Qt::PinchGesture);
}

void MapView::setScene(const Scene &scene, Step step, int milliseconds)
{
    const bool sameRun = scene.frame.trace == m_scene.frame.trace && scene.isPlay == m_scene.isPlay;
    if (!scene.solution ||
        (m_scene.solution && scene.solution.problem().wheels != m_scene.solution.problem().wheels))
        m_pointed.reset();
    if (!sameRun || step != m_step) {
        m_from = stepShown();
        m_spread.start(sameRun ? milliseconds : 0);
    }
    m_holdsFold &= !(sameRun && step != m_step) && !scene.isPlay;
    m_scene = scene;
    m_step = step;
    refold(scene.isPlay || !sameRun ? Tween::usualMilliseconds : milliseconds);
    if (!scene.solution)
        return;
    const Frame &frame = scene.frame;
    present(Tr::tr("%1 expanded, %2 waiting. Current combination: %3.")
                .arg(QString::number(frame.popped), QString::number(frame.waiting()),
                     describe(frame, scene.current.value_or(frame.code()))));
}

MapGeometry MapView::mapGeometry() const
{
    return mapIn(rect(), em(), m_scene.solution ? m_scene.solution.problem() : Problem{1, 0, 0, {}},
                 m_camera, foldShown());
}

void MapView::setCamera(const Camera &camera)
{
    if (m_camera == camera)
        return;
    m_holdsFold = false;
    m_camera = camera;
    // A zoom has placed the unfolded map already.
    refold(camera.zoom > 1 ? 0 : 2 * Tween::usualMilliseconds);
    update();
}

void MapView::zoom(int direction)
{
    const MapGeometry geometry = mapGeometry();
    const QPointF focus = geometry.centreOf(m_pointed.value_or(m_scene.current.value_or(0)));
    const QPointF anchor = geometry.area().contains(focus) ? focus : geometry.area().center();
    if (direction == 0)
        emit cameraMoved({});
    else
        zoomAbout(std::pow(1.6, direction), anchor);
}

bool MapView::takeKey(const QKeyEvent &event, bool plainArrows)
{
    if (!m_scene.solution)
        return false;
    const bool shift = event.modifiers() & Qt::ShiftModifier;
    if (const QPoint direction = arrowDirection(event);
        !direction.isNull() && (shift || plainArrows)) {
        const MapGeometry geometry = mapGeometry();
        const Code code = geometry.moved(m_pointed.value_or(m_scene.frame.code()), direction);
        pointAt(code);
        setAccessibleDescription(describe(m_scene.frame, code));
        if (!geometry.area().contains(geometry.centreOf(code)))
            emit cameraMoved(geometry.panned(geometry.area().center() - geometry.centreOf(code)));
        return true;
    }
    if (!m_pointed || !isEnter(event))
        return false;
    click(*m_pointed, shift);
    return true;
}

void MapView::paint(QPainter &painter, const Theme &theme)
{
    if (!m_scene.solution)
        return;
    const MapGeometry geometry = mapGeometry();
    const Frame &frame = m_scene.frame;
    paintMap(painter, geometry, m_scene,
             m_spread.isRunning() ? frameAt(*frame.trace, stepShown()) : frame, theme);
    if (!m_pointed || m_pointed == m_scene.pointed) // A tag would cover a presenter's mark.
        return;
    const bool isOpen = geometry.isOpen(*m_pointed);
    if (isOpen)
        drawBox(painter, geometry.rectOf(*m_pointed).adjusted(-1, -1, 0.5, 0.5), 2, Qt::NoBrush,
                {theme.text, 1.5});
    paintTag(painter, geometry, *m_pointed,
             !isOpen           ? Tr::tr("Click for the whole map")
             : m_scene.answers ? m_scene.answers->describe(*m_pointed, *m_scene.solution.analysis)
                               : describe(frame, *m_pointed),
             theme);
}

QRect MapView::covered() const
{
    return m_scene.solution && m_scene.solution.problem().wheels > 2 ? imageBox(mapGeometry())
                                                                     : QRect();
}

bool MapView::event(QEvent *event)
{
    if (event->type() == QEvent::Leave) {
        pointAt({});
        m_holdsFold = false;
        refold(Tween::usualMilliseconds);
    } else if (event->type() == QEvent::NativeGesture) {
        const auto *gesture = static_cast<QNativeGestureEvent *>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture) {
            zoomAbout(1 + gesture->value(), gesture->position());
            return true;
        }
    } else if (event->type() == QEvent::Gesture) {
        if (const auto *pinch = static_cast<QPinchGesture *>(
                static_cast<QGestureEvent *>(event)->gesture(Qt::PinchGesture))) {
            m_dragged = true;
            zoomAbout(pinch->scaleFactor(), mapFromGlobal(pinch->centerPoint()));
            return true;
        }
    }
    return Picture::event(event);
}

void MapView::mousePressEvent(QMouseEvent *event)
{
    m_grip = event->button() == Qt::LeftButton ? std::optional(event->position()) : std::nullopt;
    m_dragged = false;
}

void MapView::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_grip || !(event->buttons() & Qt::LeftButton))
        return pointAt(m_scene.solution ? mapGeometry().codeAt(event->position()) : std::nullopt);
    const QPointF shift = event->position() - *m_grip;
    m_dragged |= shift.manhattanLength() >= QApplication::startDragDistance();
    if (m_dragged) {
        setCursor(Qt::ClosedHandCursor);
        m_grip = event->position();
        emit cameraMoved(mapGeometry().panned(shift));
    }
}

void MapView::mouseReleaseEvent(QMouseEvent *event)
{
    unsetCursor();
    const auto grip = std::exchange(m_grip, std::nullopt);
    const auto code =
        grip && !m_dragged && m_scene.solution ? mapGeometry().codeAt(*grip) : std::nullopt;
    if (code)
        click(*code, event->modifiers() & Qt::ShiftModifier);
}

void MapView::wheelEvent(QWheelEvent *event)
{
    zoomAbout(std::pow(1.3, event->angleDelta().y() / 120.0), event->position());
}

void MapView::keyPressEvent(QKeyEvent *event)
{
    if (m_scene.isPlay || !takeKey(*event, false))
        Picture::keyPressEvent(event);
}

void MapView::contextMenuEvent(QContextMenuEvent *event)
{
    if (!m_scene.solution)
        return;
    const MapGeometry geometry = mapGeometry();
    const auto code = event->reason() == QContextMenuEvent::Mouse
                          ? geometry.codeAt(event->pos())
                          : m_pointed.value_or(m_scene.frame.code());
    m_holdsFold = code.has_value();
    if (code && geometry.isOpen(*code))
        emit menuWanted(*code, mapToGlobal(geometry.centreOf(*code).toPoint()));
}

Step MapView::stepShown() const
{
    return m_step - std::llround(qreal(m_step - m_from) * (1 - m_spread.progress()));
}

void MapView::click(Code code, bool asks)
{
    if (!mapGeometry().isOpen(code))
        return emit cameraMoved({.unfolds = true});
    m_holdsFold = !asks;
    if (asks)
        emit selected(code);
    else
        emit clicked(code);
}

void MapView::zoomAbout(qreal factor, QPointF anchor)
{
    const MapGeometry now = mapGeometry();
    if (!now.hasSlivers())
        return emit cameraMoved(now.zoomed(factor, anchor));
    // Only the whole map zooms. It takes over with the cell under the pointer in its place.
    const Problem &problem = m_scene.solution.problem();
    const auto whole = [&](const Camera &camera) {
        return MapGeometry(problem, now.area(), camera, Fold::whole(problem.wheels));
    };
    const Code code = now.codeAt(anchor).value_or(problem.start);
    const MapGeometry all = whole({});
    const MapGeometry near =
        whole(all.zoomed(factor > 1 ? factor * now.cell() / all.cell() : 1, all.centreOf(code)));
    emit cameraMoved(near.panned(anchor - near.centreOf(code)));
}

void MapView::refold(int milliseconds)
{
    const Fold wanted = m_camera.unfolds ? Fold::whole(m_scene.fold.wheels()) : m_scene.fold;
    const bool sameLock = wanted.wheels() == m_fold.wheels();
    if (wanted == m_fold || (m_holdsFold && sameLock))
        return;
    m_foldBefore = foldShown();
    m_fold = wanted;
    m_folding.start(sameLock ? milliseconds : 0);
}

void MapView::pointAt(std::optional<Code> code)
{
    if (std::exchange(m_pointed, code) != code)
        update();
}

} // namespace lockstep::lock
