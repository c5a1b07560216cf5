#pragma once

#include <QVariantAnimation>

#include <functional>

class QWheelEvent;

namespace lockstep {

bool motionIsOn();
void setMotionOn(bool on);

/// How far a view has caught up with its model, from 0 to 1. The view repaints as it runs.
class Tween
{
public:
    static constexpr int usualMilliseconds = 200;

    explicit Tween(QWidget *view, QEasingCurve::Type curve = QEasingCurve::OutCubic);
    /// For a view that knows which part of it has to be painted again.
    Tween(QWidget *view, std::function<void()> repaint);

    /// Starts again from 0; with motion off, or for a hidden view, it is over at once.
    void start(int milliseconds = usualMilliseconds);
    void finish() { m_animation.stop(); }
    bool isRunning() const { return m_animation.state() == QAbstractAnimation::Running; }
    qreal progress() const { return isRunning() ? m_animation.currentValue().toReal() : 1; }

private:
    QWidget *m_view;
    std::function<void()> m_repaint;
    QVariantAnimation m_animation;
};

/// Turns wheel events into whole steps: one for each of a mouse's notches, however finely
/// it reports them, and one for a touchpad's whole swipe.
class WheelSteps
{
public:
    /// 1 for away from the user, -1 for towards, 0 for not yet.
    int take(const QWheelEvent &event);

private:
    int m_sum = 0;
    bool m_spent = false;
    quint64 m_lastTime = 0;
};

} // namespace lockstep
