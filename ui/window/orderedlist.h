#pragma once

#include <QListWidget>

#include <optional>

namespace lockstep {

/// A list whose current row can be dragged to another place. It only reports the wish, so that its
/// owner can make the move an undo step.
class OrderedList : public QListWidget
{
    Q_OBJECT

public:
    using QListWidget::QListWidget;

signals:
    void moveWanted(int row);

protected:
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void letGo();

    std::optional<QPoint> m_grip;
    std::optional<int> m_gap; ///< In a drag: the row above which it would land.
};

} // namespace lockstep
