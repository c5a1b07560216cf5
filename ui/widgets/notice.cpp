#include "ui/widgets/notice.h"

#include "solvers/core/tr.h"
#include "ui/paint/draw.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"

#include <QEvent>

namespace lockstep {

NoticeBar::NoticeBar(Document &document, QBoxLayout &home)
    : QWidget(home.parentWidget()), m_document(document), m_home(home),
      m_text(new Label(Label::Body)), m_offer(button({}, "noticeOffer", this, [this] {
          const auto accept = m_document.notice().accept;
          m_document.post({});
          accept();
      }))
{
    m_text->setObjectName("notice");
    QPushButton *close =
        button(QStringLiteral("×"), "noticeClose", this, [this] { m_document.post({}); });
    close->setAccessibleName(Tr::tr("Dismiss"));
    QHBoxLayout *layout = row({m_text, m_offer, close}, this);
    layout->setStretch(0, 1);
    layout->setContentsMargins(12, 6, 6, 6);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    parentWidget()->installEventFilter(this);
    connect(&document, &Document::noticeChanged, this, &NoticeBar::showNotice);
    showNotice();
}

void NoticeBar::showNotice()
{
    const Notice &notice = m_document.notice();
    setVisible(!notice.text.isEmpty());
    if (isHidden())
        return;
    m_text->setText(notice.text);
    m_offer->setText(notice.offer);
    m_offer->setVisible(bool(notice.accept));
    m_home.removeWidget(this);
    if (notice.flickers)
        hover();
    else
        m_home.insertWidget(0, this);
    update();
}

bool NoticeBar::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Resize && m_document.notice().flickers)
        hover();
    return false;
}

void NoticeBar::paintEvent(QPaintEvent *)
{
    const Theme &theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    drawBox(painter, rect().adjusted(1, 1, -1, -1), 8, theme.wash(m_document.notice().tone),
            {theme.ink(m_document.notice().tone), 1.5});
}

void NoticeBar::hover()
{
    const int room = parentWidget()->width() - 12;
    const int width = std::min(room, int(widthOf(m_text->text(), m_text->font())) + 6 * em());
    raise();
    layout()->activate();
    setGeometry(6 + room - width, 6, width, heightForWidth(width));
}

} // namespace lockstep
