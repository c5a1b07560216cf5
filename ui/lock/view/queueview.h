#pragma once

#include "ui/lock/model/scene.h"
#include "ui/lock/paint/queue.h"
#include "ui/widgets/motion.h"
#include "ui/widgets/picture.h"

namespace lockstep::lock {

/// The queue on screen. Its codes slide in and out as the map changes.
class QueueView : public Picture
{
public:
    explicit QueueView(const QString &name);

    /// An empty scene lets go of the trace.
    void setScene(const Scene &scene, int milliseconds);
    QSize sizeHint() const override { return {8 * em(), qRound(queueHeight(em()))}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paint(QPainter &painter, const Theme &theme) override;
    void resizeEvent(QResizeEvent *) override { setScene(m_scene, 0); }

private:
    Scene m_scene;
    QueueLayout m_layout;
    QueueLayout m_from;
    Tween m_slide{this, QEasingCurve::InOutSine};
};

} // namespace lockstep::lock
