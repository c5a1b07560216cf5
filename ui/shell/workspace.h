#pragma once

#include "ui/shell/page.h"

class QStackedLayout;

namespace lockstep {

class FittedLabel;
class Header;

/// The pages, of which one is shown, and the ways in which a problem reaches them.
class Workspace : public QWidget
{
    Q_OBJECT

public:
    /// @p state is what state() gave, or empty. A page is built when it is first shown.
    Workspace(const QList<Puzzle> &puzzles, const QJsonObject &state, QWidget *parent = nullptr);

    const QList<Puzzle> &puzzles() const { return m_puzzles; }
    Page &page() const { return *m_pages[m_current]; }
    int indexOf(const QString &puzzleId) const;
    void showPuzzle(int index);
    /// Switches to the moment's page and restores it there.
    void showMoment(const QJsonObject &moment);
    QJsonObject state() const;

    /// Reads @p text on the worker. If it is bad, the page keeps its problem and says why.
    void openText(const QString &text);
    void openExample(int index);
    void openNewPuzzle(Difficulty difficulty);
    void complain(const QString &message);
    bool isBusy() const { return m_reader.isRunning() || page().isBusy(); }
    /// What to watch for, if the problem is one of the examples.
    QString advice() const;

    /// After a change of theme.
    void refreshPages();
    void setPresenting(bool presenting);
    /// A slide's words above the page; none if both are empty.
    void setBanner(const QString &title, const QString &note);

signals:
    void changed();
    void working(lockstep::SolverRunner *runner);
    void settled();
    void presentWanted();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void findExample();
    void announce();

    QList<Puzzle> m_puzzles;
    QJsonObject m_savedMoments;
    QList<Page *> m_pages;
    int m_current = 0;
    int m_example = -1;
    bool m_presenting = false;
    SolverRunner m_reader;
    Header *m_header;
    FittedLabel *m_title;
    FittedLabel *m_note;
    QStackedLayout *m_stack;
};

} // namespace lockstep
