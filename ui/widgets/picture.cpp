#include "ui/widgets/picture.h"

#include "solvers/core/tr.h"

#include <QFocusEvent>

namespace lockstep {

Picture::Picture(const QString &name, const QString &accessibleName, QWidget *parent)
    : QWidget(parent)
{
    setObjectName(name);
    setAccessibleName(accessibleName);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    // Or the window and the card would be painted under it first.
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void Picture::present(const QString &description)
{
    describeAs(description);
    update();
}

void Picture::describeAs(const QString &description)
{
    if (description != accessibleDescription())
        setAccessibleDescription(description);
}

void Picture::paintEvent(QPaintEvent *)
{
    const Theme &theme = Theme::current();
    QPainter painter(this);
    // At a scale such as 150%, the widget's edge cuts through pixels, which must be filled too.
    for (const QRect &part :
         QRegion(rect().adjusted(-1, -1, 1, 1)) - covered().adjusted(1, 1, -1, -1))
        painter.fillRect(part, theme.card);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(textFont(em()));
    try {
        paint(painter, theme);
    } catch (const std::bad_alloc &) {
        painter.setClipping(false);
        painter.fillRect(rect(), theme.card);
        drawText(painter, rect(), Tr::tr("There is not enough memory to finish."), textFont(em()),
                 theme.forbidden);
    }
    if (hasFocus() && m_tabbedTo)
        drawBox(painter, rect().adjusted(1, 1, -1, -1), 6, Qt::NoBrush, {theme.done, 2});
}

void Picture::focusInEvent(QFocusEvent *event)
{
    m_tabbedTo = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    QWidget::focusInEvent(event);
}

QPoint arrowDirection(const QKeyEvent &event)
{
    const int key = event.key();
    return {(key == Qt::Key_Right) - (key == Qt::Key_Left),
            (key == Qt::Key_Down) - (key == Qt::Key_Up)};
}

bool isEnter(const QKeyEvent &event)
{
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

} // namespace lockstep
