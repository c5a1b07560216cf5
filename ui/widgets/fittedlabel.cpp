#include "ui/widgets/fittedlabel.h"

#include "ui/paint/draw.h"

#include <QAccessibleWidget>

namespace lockstep {
namespace {

QAccessibleInterface *asStaticText(const QString &, QObject *object)
{
    auto *label = qobject_cast<FittedLabel *>(object);
    return label ? new QAccessibleWidget(label, QAccessible::StaticText) : nullptr;
}

} // namespace

FittedLabel::FittedLabel(qreal scale, qreal height, QFont::Weight weight, QWidget *parent)
    : QWidget(parent), m_scale(scale), m_height(height), m_weight(weight)
{
    QAccessible::installFactory(asStaticText);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void FittedLabel::setSentence(const QString &text)
{
    if (text == this->text())
        return;
    setAccessibleName(text);
    update();
}

void FittedLabel::setBoxHeight(qreal height)
{
    if (std::exchange(m_height, height) != height)
        updateGeometry();
}

QFont FittedLabel::fittedFont() const
{
    return fitted(textFont(m_scale * em(), m_weight), text(), size(), m_flags);
}

QSize FittedLabel::sizeHint() const
{
    return {4 * em(), qRound(m_height * em())};
}

void FittedLabel::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    drawText(painter, rect(), text(), fittedFont(), palette().color(foregroundRole()), m_flags);
}

} // namespace lockstep
