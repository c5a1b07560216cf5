#include "ui/widgets/motion.h"

#include <QApplication>
#include <QWheelEvent>
#include <QWidget>

namespace lockstep {

bool motionIsOn()
{
    return QApplication::isEffectEnabled(Qt::UI_General);
}

void setMotionOn(bool on)
{
    QApplication::setEffectEnabled(Qt::UI_General, on);
}

Tween::Tween(QWidget *view, QEasingCurve::Type curve) : Tween(view, [view] { view->update(); })
{
    m_animation.setEasingCurve(curve);
}

Tween::Tween(QWidget *view, std::function<void()> repaint)
    : m_view(view), m_repaint(std::move(repaint))
{
    m_animation.setStartValue(0.0);
    m_animation.setEndValue(1.0);
    m_animation.setEasingCurve(QEasingCurve::OutCubic);
    QObject::connect(&m_animation, &QVariantAnimation::valueChanged, view, m_repaint);
}

void Tween::start(int milliseconds)
{
    m_animation.stop();
    if (motionIsOn() && milliseconds > 0 && m_view->isVisible()) {
        m_animation.setDuration(milliseconds);
        m_animation.start();
    }
    m_repaint();
}

int WheelSteps::take(const QWheelEvent &event)
{
    constexpr int notch = QWheelEvent::DefaultDeltasPerStep;
    constexpr quint64 pauseBetweenSwipes = 150;
    const int delta = event.angleDelta().y();
    const bool paused = event.timestamp() - m_lastTime > pauseBetweenSwipes;
    m_lastTime = event.timestamp();
    const bool swipes = event.phase() != Qt::NoScrollPhase ||
                        event.deviceType() == QInputDevice::DeviceType::TouchPad;
    if (event.phase() == Qt::ScrollBegin || (event.phase() == Qt::NoScrollPhase && paused)) {
        m_sum = 0;
        m_spent = false;
    }
    m_sum += delta;
    if (!swipes) {
        // Half a notch is enough, so that a wheel that rests between two reports loses none.
        const int step = (m_sum > notch / 2) - (m_sum < -notch / 2);
        m_sum = std::clamp(m_sum - step * notch, -notch / 2, notch / 2);
        return step;
    }
    if (m_spent || std::abs(m_sum) < notch / 2)
        return 0;
    m_spent = true;
    return m_sum > 0 ? 1 : -1;
}

} // namespace lockstep
