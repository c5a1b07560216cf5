#pragma once

#include "ui/paint/draw.h"

#include <QWidget>

namespace lockstep {

/// A painted view on a card. It has a name and a description for screen readers, and shows keyboard
/// focus.
class Picture : public QWidget
{
    Q_OBJECT

public:
    Picture(const QString &name, const QString &accessibleName, QWidget *parent = nullptr);

    /// Says in words what is shown, and repaints.
    void present(const QString &description);
    /// Only says it.
    void describeAs(const QString &description);

protected:
    virtual void paint(QPainter &painter, const Theme &theme) = 0;
    /// Where paint() covers every pixel itself. At 4K, filling that first takes milliseconds.
    virtual QRect covered() const { return {}; }

    void paintEvent(QPaintEvent *event) final;
    void focusInEvent(QFocusEvent *event) override;

private:
    bool m_tabbedTo = false;
};

/// The direction of an arrow key on screen; null for any other key.
QPoint arrowDirection(const QKeyEvent &event);
bool isEnter(const QKeyEvent &event);

} // namespace lockstep
