#pragma once

#include "ui/lock/paint/mappainter.h"
#include "ui/widgets/motion.h"
#include "ui/widgets/picture.h"

namespace lockstep::lock {

/// The map on screen: it folds, zooms, pans, names codes, and reports what the user wants of them.
class MapView : public Picture
{
    Q_OBJECT

public:
    explicit MapView(const QString &name, QWidget *parent = nullptr);

    /// The cells catch up with @p step over @p milliseconds, in the order of the search. An
    /// empty scene lets go of the trace.
    void setScene(const Scene &scene, Step step, int milliseconds);

    MapGeometry mapGeometry() const;
    const Camera &camera() const { return m_camera; }
    void setCamera(const Camera &camera);
    void zoom(int direction);
    /// Shift and the arrows move a cursor, as the arrows alone do if @p plainArrows; Enter clicks
    /// it. Returns whether the key was used.
    bool takeKey(const QKeyEvent &event, bool plainArrows);

signals:
    void clicked(lockstep::lock::Code code);
    void selected(lockstep::lock::Code code);
    void menuWanted(lockstep::lock::Code code, QPoint screenPosition);
    void cameraMoved(const lockstep::lock::Camera &camera);

protected:
    void paint(QPainter &painter, const Theme &theme) override;
    QRect covered() const override;
    bool event(QEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    Step stepShown() const;

    void pointAt(std::optional<Code> code);
    void click(Code code, bool asks);
    void zoomAbout(qreal factor, QPointF anchor);
    void refold(int milliseconds);
    Fold foldShown() const { return m_fold.comingFrom(m_foldBefore, m_folding.progress()); }

    Scene m_scene;
    Step m_from = 0;
    Step m_step = 0;
    Tween m_spread{this, QEasingCurve::InOutSine};
    Fold m_fold;
    Fold m_foldBefore;
    Tween m_folding{this, QEasingCurve::InOutSine};
    bool m_holdsFold = false; ///< The pointer is editing, so the cells must stay where they are.
    Camera m_camera;
    std::optional<Code> m_pointed; ///< By the mouse or the keyboard's cursor.
    std::optional<QPointF> m_grip;
    bool m_dragged = false;
};

} // namespace lockstep::lock
