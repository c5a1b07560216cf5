#include "ui/widgets/card.h"

#include "ui/paint/draw.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/flatstyle.h"

#include <QPaintEvent>

namespace lockstep {
namespace {

class FoldButton : public QPushButton
{
public:
    QSize sizeHint() const override { return {6 * em(), qRound(1.35 * em())}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent *) override
    {
        const Theme &theme = Theme::current();
        const QColor colour = underMouse() ? theme.text : theme.muted;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        if (hasFocus())
            drawBox(painter, rect().adjusted(1, 1, -1, -1), 4, Qt::NoBrush, {theme.done, 2});
        drawChevron(painter, {0.5 * em(), height() / 2.0}, colour, !isChecked());
        drawText(painter, QRectF(rect()).adjusted(1.25 * em(), 0, 0, 0), accessibleName(),
                 textFont(0.93 * em(), QFont::DemiBold), colour, Qt::AlignVCenter);
    }
};

} // namespace

Card::Card(QWidget *parent) : QWidget(parent), m_body(column({}, this))
{
    m_body->setContentsMargins(10, 7, 10, 7);
    m_body->setSpacing(5);
}

void Card::paintEvent(QPaintEvent *event)
{
    const Theme &theme = Theme::current();
    QPainter painter(this);
    // Most repaints are for a child, well inside the rounded border.
    if (rect().adjusted(4, 4, -4, -4).contains(event->rect()))
        return painter.fillRect(event->rect(), theme.card);
    painter.setRenderHint(QPainter::Antialiasing);
    drawBox(painter, QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 9, theme.card,
            mix(theme.window, theme.line, 0.6));
}

FoldPanel::FoldPanel(const QString &name, const QString &title, QWidget *content, QWidget *parent)
    : Card(parent), m_header(new FoldButton)
{
    setObjectName(name);
    setTitle(title);
    makeQuiet(m_header);
    m_header->setObjectName(name + QStringLiteral("Fold"));
    m_header->setCheckable(true);
    m_header->setChecked(true);
    body()->addWidget(m_header);
    body()->addWidget(content);
    connect(m_header, &QPushButton::toggled, this, [this, content](bool open) {
        content->setVisible(open);
        emit toggled(open);
    });
}

void FoldPanel::setTitle(const QString &title)
{
    // Not its text, which would have the window laid out again, and read & as a shortcut.
    if (title == m_header->accessibleName())
        return;
    m_header->setAccessibleName(title);
    m_header->update();
}

bool FoldPanel::isOpen() const
{
    return m_header->isChecked();
}

void FoldPanel::setOpen(bool open)
{
    m_header->setChecked(open);
}

} // namespace lockstep
