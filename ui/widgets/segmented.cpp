#include "ui/widgets/segmented.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/draw.h"

namespace lockstep {
namespace {

class Segment : public QPushButton
{
public:
    using QPushButton::QPushButton;

    QSize sizeHint() const override
    {
        const QFontMetrics metrics(textFont(em(), QFont::DemiBold));
        return {metrics.horizontalAdvance(text()) + 3 * em() / 2, 2 * em() - 4};
    }
    QSize minimumSizeHint() const override { return sizeHint() - QSize(em(), 0); }

protected:
    void paintEvent(QPaintEvent *) override
    {
        const Theme &theme = Theme::current();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        drawBox(painter, QRectF(rect()).adjusted(1, 1, -1, -1), 5,
                isChecked() ? QBrush(theme.card) : Qt::NoBrush,
                hasFocus() ? QPen(theme.done, 2) : Qt::NoPen);
        drawText(painter, rect(), text(),
                 textFont(em(), isChecked() ? QFont::DemiBold : QFont::Normal),
                 isChecked() || underMouse() ? theme.text : theme.muted);
    }
};

} // namespace

Segmented::Segmented(const QString &accessibleName, QWidget *parent) : QWidget(parent)
{
    setAccessibleName(accessibleName);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    row({}, this)->setSpacing(0);
    layout()->setContentsMargins(2, 2, 2, 2);
    // Tab skips the unchecked buttons of an exclusive group, and the arrow keys step the timeline.
    m_group.setExclusive(false);
    connect(&m_group, &QButtonGroup::idClicked, this, [this](int index) {
        setCurrent(index);
        emit chosen(index);
    });
}

void Segmented::addChoice(const QString &text, const QString &name)
{
    auto *segment = new Segment(text);
    segment->setObjectName(name);
    segment->setCheckable(true);
    segment->setChecked(m_group.buttons().isEmpty());
    makeQuiet(segment);
    m_group.addButton(segment, int(m_group.buttons().size()));
    layout()->addWidget(segment);
}

void Segmented::setChoiceVisible(int index, bool visible)
{
    m_group.button(index)->setVisible(visible);
}

void Segmented::setCurrent(int index)
{
    const auto buttons = m_group.buttons();
    for (QAbstractButton *segment : buttons)
        segment->setChecked(m_group.id(segment) == index);
}

void Segmented::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    drawBox(painter, rect(), 7, Theme::current().tile);
}

} // namespace lockstep
