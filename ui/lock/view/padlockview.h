#pragma once

#include "ui/lock/paint/padlock.h"
#include "ui/widgets/motion.h"
#include "ui/widgets/picture.h"

namespace lockstep::lock {

/// The padlock on screen. While a wheel is chosen, as in Play, its wheels can be turned.
class PadlockView : public Picture
{
    Q_OBJECT

public:
    explicit PadlockView(QWidget *parent = nullptr);

    void setPadlock(const Padlock &padlock, bool animated);
    const Padlock &padlock() const { return m_padlock; }
    /// Returns whether a wheel was being dragged.
    bool release();
    QSize minimumSizeHint() const override;

signals:
    /// @p turn is as Neighbours numbers it.
    void turned(int turn);

protected:
    void paint(QPainter &painter, const Theme &theme) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    struct Grip {
        int wheel;
        qreal y;
        qreal offset = 0; ///< In digits, since the last whole turn.
        bool dragged = false;
    };

    Padlock shown() const;
    void updateChanges();
    std::optional<int> wheelAt(QPointF point) const;

    Padlock m_padlock;
    Padlock m_from;
    Padlock m_painted;
    Tween m_roll{this, [this] { updateChanges(); }};
    WheelSteps m_wheelSteps;
    std::optional<Grip> m_grip;
};

} // namespace lockstep::lock
