#pragma once

#include "ui/document/lessonplayer.h"
#include "ui/widgets/page.h"
#include "ui/widgets/puzzle.h"

namespace lockstep {

class FittedLabel;
class Header;
class ReadingBar;
class TextSlide;

/// The header, a slide's words, and the page of the workspace's current document.
class WorkspaceView : public QWidget
{
    Q_OBJECT

public:
    WorkspaceView(const QList<Puzzle> &puzzles, Workspace &workspace, LessonPlayer &player);

    /// A page is built when it is first asked for.
    Page &pageAt(int index);
    Page &page() { return pageAt(m_workspace.current()); }
    /// Gives the keys to the page, or to the slide of text that covers it.
    void focusStage();
    ReadingBar &readingBar() const { return *m_readingBar; }
    void takeOver(const WorkspaceView &old);

signals:
    void presentWanted();
    void lessonWanted();

protected:
    bool event(QEvent *event) override;

private:
    void showPage();
    void showSlide();
    void showBanner();

    const QList<Puzzle> &m_puzzles;
    Workspace &m_workspace;
    LessonPlayer &m_player;
    QList<Page *> m_pages;
    Header *m_header;
    FittedLabel *m_title;
    FittedLabel *m_note;
    QStackedLayout *m_stack;
    TextSlide *m_text;
    QWidget *m_textNotice = nullptr;
    ReadingBar *m_readingBar;
};

} // namespace lockstep
