#include "ui/lock/view/padlockview.h"

#include "solvers/core/tr.h"

#include <QMouseEvent>

namespace lockstep::lock {

PadlockView::PadlockView(QWidget *parent) : Picture("padlock", Tr::tr("Padlock"), parent) {}

void PadlockView::setPadlock(const Padlock &padlock, bool animated)
{
    if (padlock.digits != m_padlock.digits || padlock.openness != m_padlock.openness) {
        m_from = shown();
        m_roll.start(animated && !m_grip ? Tween::usualMilliseconds : 0);
    }
    m_padlock = padlock;
    QString code;
    for (int wheel = 0; wheel < padlock.wheels; ++wheel)
        code += QString::number(padlock.digits[wheel]);
    updateChanges();
    describeAs((padlock.jammed         ? Tr::tr("Jammed at %1.")
                : padlock.openness > 0 ? Tr::tr("Open at %1.")
                                       : Tr::tr("Shut at %1."))
                   .arg(code));
}

bool PadlockView::release()
{
    if (!m_grip)
        return false;
    m_from = shown();
    m_grip.reset();
    m_roll.start();
    return true;
}

QSize PadlockView::minimumSizeHint() const
{
    return {6 * em(), 4 * em()};
}

void PadlockView::paint(QPainter &painter, const Theme &theme)
{
    paintPadlock(painter, rect(), m_painted, theme);
}

void PadlockView::mousePressEvent(QMouseEvent *event)
{
    if (const auto wheel = wheelAt(event->position()); wheel && event->button() == Qt::LeftButton)
        m_grip = Grip{*wheel, event->position().y()};
}

void PadlockView::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_grip)
        return;
    // The wheel follows the hand: pulling it down brings the digit above into the window.
    const qreal pitch = wheelRect(rect(), 0, m_padlock.wheels).height() / 3;
    m_grip->offset +=
        (event->position().y() - std::exchange(m_grip->y, event->position().y())) / pitch;
    m_grip->dragged |= std::abs(m_grip->offset) > 0.2;
    while (m_grip && std::abs(m_grip->offset) > 0.6) {
        const bool up = m_grip->offset > 0;
        m_grip->offset += up ? -1 : 1;
        emit turned(2 * m_grip->wheel + !up);
    }
    updateChanges();
}

void PadlockView::mouseReleaseEvent(QMouseEvent *event)
{
    const auto grip = m_grip;
    release();
    if (grip && !grip->dragged) {
        const QRectF wheel = wheelRect(rect(), grip->wheel, m_padlock.wheels);
        emit turned(2 * grip->wheel + (event->position().y() > wheel.center().y()));
    }
}

void PadlockView::wheelEvent(QWheelEvent *event)
{
    const int steps = m_wheelSteps.take(*event);
    if (const auto wheel = wheelAt(event->position()); wheel && steps != 0)
        emit turned(2 * *wheel + (steps < 0));
}

Padlock PadlockView::shown() const
{
    Padlock padlock = m_padlock;
    const qreal progress = m_roll.progress();
    for (int wheel = 0; wheel < padlock.wheels; ++wheel)
        padlock.digits[wheel] = rolled(m_from.digits[wheel], int(padlock.digits[wheel]), progress);
    padlock.openness += (m_from.openness - padlock.openness) * (1 - progress);
    if (m_grip && !padlock.jammed && m_padlock.openness == 0)
        padlock.digits[m_grip->wheel] += m_grip->offset;
    return padlock;
}

/// A step mostly turns one wheel, which is a twentieth of the picture.
void PadlockView::updateChanges()
{
    Padlock before = std::exchange(m_painted, shown());
    QRectF turned;
    for (int wheel = 0; wheel < m_painted.wheels; ++wheel) {
        if (before.digits[wheel] != m_painted.digits[wheel])
            turned |= wheelRect(rect(), wheel, m_painted.wheels);
    }
    before.digits = m_painted.digits;
    update(before == m_painted ? turned.toAlignedRect() : rect());
}

std::optional<int> PadlockView::wheelAt(QPointF point) const
{
    for (int wheel = 0; m_padlock.chosenWheel && wheel < m_padlock.wheels; ++wheel) {
        if (wheelRect(rect(), wheel, m_padlock.wheels).adjusted(-2, -8, 2, 8).contains(point))
            return wheel;
    }
    return std::nullopt;
}

} // namespace lockstep::lock
