#include "ui/widgets/label.h"

#include "ui/paint/draw.h"

#include <QEvent>

namespace lockstep {
namespace {

QFont fontFor(Label::Look look)
{
    const qreal scale = look == Label::Large ? 1.35 : look == Label::Body ? 1 : 0.93;
    const bool bold = look == Label::Heading || look == Label::Large;
    QFont font = textFont(scale * em(), bold ? QFont::DemiBold : QFont::Normal);
    // Labels quote what users typed, and shaping would turn "12x4" into "12×4".
    font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

} // namespace

Label::Label(Look look, const QString &text, QWidget *parent) : QLabel(parent), m_look(look)
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setFont(fontFor(look));
    setText(text);
    if (look == Muted || look == Heading)
        setForegroundRole(QPalette::PlaceholderText);
    else if (look == Problem)
        setForegroundRole(QPalette::BrightText);
}

void Label::showText(const QString &text)
{
    setText(text);
    setVisible(!text.isEmpty());
}

bool Label::event(QEvent *event)
{
    if (changesTextSize(event))
        setFont(fontFor(m_look));
    return QLabel::event(event);
}

bool changesTextSize(const QEvent *event)
{
    return event->type() == QEvent::ApplicationFontChange;
}

} // namespace lockstep
