#include "ui/window/pen.h"

#include "ui/paint/draw.h"

#include <QMouseEvent>

namespace lockstep {

Pen::Pen(QWidget *parent) : QWidget(parent)
{
    setObjectName("pen");
    setCursor(Qt::CrossCursor);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void Pen::setOn(bool on)
{
    m_isOn = on;
    setAttribute(Qt::WA_TransparentForMouseEvents, !on);
    fitVisibility();
    emit changed();
}

void Pen::clear()
{
    m_marks.clear();
    fitVisibility();
    emit changed();
}

void Pen::setBadge(const QString &text)
{
    if (std::exchange(m_badge, text) != text)
        fitVisibility();
}

void Pen::paintEvent(QPaintEvent *)
{
    const Theme &theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QPainterPath marks = QTransform::fromScale(width(), height()).map(m_marks);
    painter.strokePath(marks, roundPen(theme.card, 0.38 * em()));
    painter.strokePath(marks, roundPen(theme.rival, 0.24 * em()));
    if (m_badge.isEmpty())
        return;
    const QFont font = textFont(0.8 * em(), QFont::DemiBold);
    QRectF badge(0, 0.35 * em(), widthOf(m_badge, font) + 1.2 * em(), 1.4 * em());
    badge.moveRight(width() - 0.5 * em());
    drawBox(painter, badge, 0.7 * em(), theme.rival);
    drawText(painter, badge, m_badge, font, theme.textOn(theme.rival));
}

void Pen::mousePressEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton)
        return;
    // A line of no length would not be drawn, and a click should leave a dot.
    m_marks.moveTo(shareOf(event->position()));
    m_marks.lineTo(shareOf(event->position() + QPointF(0.5, 0)));
    update();
    emit changed();
}

void Pen::mouseMoveEvent(QMouseEvent *event)
{
    if (!(event->buttons() & Qt::LeftButton))
        return;
    const QPointF from(m_marks.currentPosition().x() * width(),
                       m_marks.currentPosition().y() * height());
    // The slide may have changed in mid-stroke.
    if (m_marks.elementCount() == 0)
        m_marks.moveTo(shareOf(event->position()));
    else
        m_marks.lineTo(shareOf(event->position()));
    update(QRectF(from, event->position())
               .normalized()
               .toAlignedRect()
               .adjusted(-em(), -em(), em(), em()));
}

QPointF Pen::shareOf(QPointF position) const
{
    return {position.x() / width(), position.y() / height()};
}

void Pen::fitVisibility()
{
    setVisible(m_isOn || hasMarks() || !m_badge.isEmpty());
    update();
}

} // namespace lockstep
