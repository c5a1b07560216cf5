#include "ui/widgets/segmented.h"

#include "ui/paint/draw.h"
#include "ui/widgets/controls.h"

#include <QAccessibleWidget>

namespace lockstep {
namespace {

class Segment : public QPushButton
{
public:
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

/// Qt would describe a checkable button that is in no exclusive group as a check box.
class AccessibleSegment : public QAccessibleWidget
{
public:
    explicit AccessibleSegment(Segment *segment)
        : QAccessibleWidget(segment, QAccessible::RadioButton), m_segment(segment)
    {}

    QString text(QAccessible::Text kind) const override
    {
        return kind == QAccessible::Name ? m_segment->text() : QAccessibleWidget::text(kind);
    }
    QAccessible::State state() const override
    {
        QAccessible::State state = QAccessibleWidget::state();
        state.checkable = true;
        state.checked = m_segment->isChecked();
        return state;
    }
    QStringList actionNames() const override
    {
        return QStringList(pressAction()) + QAccessibleWidget::actionNames();
    }
    void doAction(const QString &action) override
    {
        if (action == pressAction())
            m_segment->click();
        else
            QAccessibleWidget::doAction(action);
    }

private:
    Segment *m_segment;
};

QAccessibleInterface *describe(const QString &, QObject *object)
{
    if (auto *segment = dynamic_cast<Segment *>(object))
        return new AccessibleSegment(segment);
    if (auto *group = qobject_cast<Segmented *>(object))
        return new QAccessibleWidget(group, QAccessible::Grouping);
    return nullptr;
}

} // namespace

Segmented::Segmented(const QString &accessibleName, QWidget *parent) : QWidget(parent)
{
    QAccessible::installFactory(describe);
    setAccessibleName(accessibleName);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    row({}, this)->setSpacing(0);
    layout()->setContentsMargins(2, 2, 2, 2);
}

void Segmented::addChoice(const QString &text, const QString &name)
{
    auto *segment = new Segment;
    segment->setText(text); // In QPushButton's constructor, this would get it described as one.
    segment->setObjectName(name);
    segment->setCheckable(true);
    segment->setChecked(m_segments.isEmpty());
    makeQuiet(segment);
    // Not a QButtonGroup: Tab would skip its unchecked buttons, and the arrows step the timeline.
    connect(segment, &QPushButton::clicked, this, [this, index = int(m_segments.size())] {
        setCurrent(index);
        emit chosen(index);
    });
    m_segments.append(segment);
    layout()->addWidget(segment);
}

void Segmented::setChoiceVisible(int index, bool visible)
{
    m_segments.at(index)->setVisible(visible);
}

void Segmented::setCurrent(int index)
{
    for (int each = 0; each < m_segments.size(); ++each)
        m_segments.at(each)->setChecked(each == index);
}

void Segmented::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    drawBox(painter, rect(), 7, Theme::current().tile);
}

} // namespace lockstep
