#include "ui/widgets/notice.h"

#include "solvers/core/tr.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/draw.h"
#include "ui/widgets/label.h"

#include <QEvent>

namespace lockstep {

Notice::Notice(QWidget *parent)
    : QWidget(parent), m_text(new Label(Label::Body)),
      m_offer(button({}, "noticeOffer", this, [this] {
          hide();
          std::exchange(m_accept, nullptr)();
      }))
{
    m_text->setObjectName("notice");
    QPushButton *close = button(QStringLiteral("×"), "noticeClose", this, &QWidget::hide);
    close->setAccessibleName(Tr::tr("Dismiss"));
    QHBoxLayout *layout = row({m_text, m_offer, close}, this);
    layout->setStretch(0, 1);
    layout->setContentsMargins(12, 6, 6, 6);
    parent->installEventFilter(this);
    hide();
}

void Notice::post(Tone tone, const QString &text, const QString &offer,
                  std::function<void()> accept)
{
    m_tone = tone;
    m_text->setText(text);
    m_offer->setText(offer);
    m_offer->setVisible(bool(accept));
    m_accept = std::move(accept);
    show();
    raise();
    place();
    update();
}

bool Notice::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Resize && !isHidden())
        place();
    return false;
}

void Notice::paintEvent(QPaintEvent *)
{
    const Theme &theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    drawBox(painter, rect().adjusted(1, 1, -1, -1), 8, theme.wash(m_tone),
            {theme.ink(m_tone), 1.5});
}

void Notice::place()
{
    const int width = parentWidget()->width() - 12;
    layout()->activate();
    setGeometry(6, 6, width, heightForWidth(width));
}

} // namespace lockstep
