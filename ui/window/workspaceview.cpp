#include "ui/window/workspaceview.h"

#include "ui/paint/draw.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fittedlabel.h"
#include "ui/widgets/label.h"
#include "ui/widgets/notice.h"
#include "ui/window/header.h"
#include "ui/window/readingbar.h"
#include "ui/window/textslide.h"

#include <QEvent>
#include <QStackedLayout>

namespace lockstep {

WorkspaceView::WorkspaceView(const QList<Puzzle> &puzzles, Workspace &workspace,
                             LessonPlayer &player)
    : m_puzzles(puzzles), m_workspace(workspace), m_player(player), m_pages(puzzles.size()),
      m_header(new Header(workspace)), m_title(new FittedLabel(1.45, 1.9, QFont::Bold)),
      m_note(new FittedLabel(1.1, 2.8, QFont::Normal)), m_stack(new QStackedLayout),
      m_text(new TextSlide(player)), m_readingBar(new ReadingBar(player, workspace))
{
    m_title->setObjectName("slideTitle");
    m_note->setObjectName("slideNote");
    m_note->setAlignment(Qt::AlignTop);
    QVBoxLayout *banner = column({m_title, m_note});
    banner->setContentsMargins(6, 0, 6, 0);
    banner->setSpacing(0);
    QVBoxLayout *layout = column({m_header}, this);
    layout->addLayout(banner);
    layout->addLayout(m_stack, 1);
    layout->addWidget(m_readingBar);
    m_stack->addWidget(m_text);

    connect(m_header, &Header::presentWanted, this, &WorkspaceView::presentWanted);
    connect(&workspace, &Workspace::switched, this, &WorkspaceView::showPage);
    connect(m_readingBar, &ReadingBar::presentWanted, this, &WorkspaceView::presentWanted);
    connect(&player, &LessonPlayer::changed, this, &WorkspaceView::showSlide);
    showPage();
}

Page &WorkspaceView::pageAt(int index)
{
    Page *&page = m_pages[index];
    if (!page) {
        page = m_puzzles[index].makePage(*m_workspace.documents()[index]);
        m_stack->addWidget(page);
        orderTabs(*this);
        connect(page, &Page::pasted, &m_workspace,
                [this](const QString &text) { m_workspace.openText(text); });
        connect(page, &Page::lessonWanted, this, &WorkspaceView::lessonWanted);
        connect(&m_player, &LessonPlayer::changed, page,
                [this, page] { page->setInvites(!m_player.isOn()); });
        page->setInvites(!m_player.isOn());
        page->present();
    }
    return *page;
}

void WorkspaceView::takeOver(const WorkspaceView &old)
{
    for (int index = 0; index < m_pages.size(); ++index) {
        if (old.m_pages[index])
            pageAt(index).takeOver(*old.m_pages[index]);
    }
}

bool WorkspaceView::event(QEvent *event)
{
    if (event->type() == QEvent::Resize || changesTextSize(event))
        showBanner();
    return QWidget::event(event);
}

void WorkspaceView::showPage()
{
    m_header->setVisible(!m_workspace.isPresenting() && !m_workspace.isReading());
    m_readingBar->setVisible(!m_workspace.isPresenting() && m_workspace.isReading());
    layout()->setContentsMargins(8, 5, 8, m_workspace.isPresenting() ? 8 : 2);
    // A slide of text covers the page, and with it the place where the document says things.
    if (m_textNotice)
        m_textNotice->deleteLater();
    m_textNotice = new NoticeBar(m_workspace.document(), *m_text->body());
    showSlide();
    focusStage();
}

void WorkspaceView::focusStage()
{
    m_stack->currentWidget()->setFocus();
}

void WorkspaceView::showSlide()
{
    QWidget *wanted = m_player.showsText() ? static_cast<QWidget *>(m_text) : &page();
    if (wanted == m_text)
        m_text->showState();
    if (const QWidget *shown = m_stack->currentWidget(); shown != wanted) {
        // The lesson's editor keeps the focus if it has it.
        const bool hadFocus = shown->isAncestorOf(window()->focusWidget());
        m_stack->setCurrentWidget(wanted);
        if (hadFocus)
            focusStage();
    }
    showBanner();
}

void WorkspaceView::showBanner()
{
    // The note takes the lines that it needs, up to a share of the window. Past that it is set
    // smaller, and before it would get too small to read its lines are run together.
    const auto heightOf = [this](const QString &text, qreal scale) {
        return QFontMetrics(textFont(scale * em()))
            .boundingRect(0, 0, width() - 30, 0, Qt::TextWordWrap, text)
            .height();
    };
    const int most = height() * 3 / 10;
    QString note = m_player.showsText() ? QString() : m_player.note();
    if (heightOf(note, 0.85) > most)
        note.replace(u'\n', QStringLiteral("  ·  "));
    m_note->setBoxHeight(std::max(1.5, qreal(std::min(heightOf(note, 1.1) + 1, most)) / em()));
    m_note->setSentence(note);
    m_title->setSentence(m_player.showsText() ? QString() : m_player.title());
    m_title->setVisible(!m_title->text().isEmpty());
    m_note->setVisible(!note.isEmpty());
}

} // namespace lockstep
