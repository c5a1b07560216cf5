#include "ui/widgets/notice.h"

#include "solvers/core/tr.h"
#include "ui/paint/draw.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"

#include <QEvent>

namespace lockstep {

NoticeBar::NoticeBar(Document &document, QWidget *parent)
    : QWidget(parent), m_document(document), m_text(new Label(Label::Body)),
      m_offer(button({}, "noticeOffer", this, [this] {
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
    parent->installEventFilter(this);
    connect(&document, &Document::noticeChanged, this, &NoticeBar::showNotice);
    showNotice();
}

void NoticeBar::showNotice()
{
    const Notice &notice = m_document.notice();
    setVisible(!notice.text.isEmpty());
    if (isHidden())
        return parentWidget()->setContentsMargins({});
    m_text->setText(notice.text);
    m_offer->setText(notice.offer);
    m_offer->setVisible(bool(notice.accept));
    place();
    update();
}

bool NoticeBar::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Resize && !isHidden())
        place();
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

void NoticeBar::place()
{
    const bool floats = m_document.notice().flickers;
    const int room = parentWidget()->width() - 12;
    const int width =
        floats ? std::min(room, int(widthOf(m_text->text(), m_text->font())) + 6 * em()) : room;
    raise();
    layout()->activate();
    setGeometry(6 + room - width, 6, width, heightForWidth(width));
    parentWidget()->setContentsMargins(0, floats ? 0 : geometry().bottom(), 0, 0);
}

} // namespace lockstep
