#include "ui/window/orderedlist.h"

#include "ui/paint/draw.h"

#include <QApplication>
#include <QMouseEvent>

namespace lockstep {

void OrderedList::mousePressEvent(QMouseEvent *event)
{
    letGo();
    if (event->button() == Qt::LeftButton && itemAt(event->pos()))
        m_grip = event->pos();
    QListWidget::mousePressEvent(event);
}

void OrderedList::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_grip || count() == 0 ||
        (!m_gap && (event->pos() - *m_grip).manhattanLength() < QApplication::startDragDistance()))
        return;
    int gap = 0;
    while (gap < count() && visualItemRect(item(gap)).center().y() < event->pos().y())
        ++gap;
    m_gap = gap;
    scrollToItem(item(std::max(gap - 1, 0)));
    scrollToItem(item(std::min(gap, count() - 1)));
    setCursor(Qt::ClosedHandCursor);
    viewport()->update();
}

void OrderedList::mouseReleaseEvent(QMouseEvent *event)
{
    const auto gap = m_gap;
    letGo();
    if (gap)
        emit moveWanted(*gap - (*gap > currentRow()));
    else
        QListWidget::mouseReleaseEvent(event);
}

void OrderedList::focusOutEvent(QFocusEvent *event)
{
    // Escape takes the focus away, and so drops a drag.
    if (m_gap)
        letGo();
    QListWidget::focusOutEvent(event);
}

void OrderedList::paintEvent(QPaintEvent *event)
{
    QListWidget::paintEvent(event);
    if (!m_gap || count() == 0)
        return;
    const int y = *m_gap < count() ? visualItemRect(item(*m_gap)).top() - spacing()
                                   : visualItemRect(item(count() - 1)).bottom() + spacing();
    QPainter(viewport()).fillRect(0, y - 1, width(), 3, Theme::current().now);
}

void OrderedList::letGo()
{
    m_grip.reset();
    m_gap.reset();
    unsetCursor();
    viewport()->update();
}

} // namespace lockstep
