#pragma once

#include "solvers/core/runner.h"
#include "ui/shell/fieldgroup.h"
#include "ui/shell/pageframe.h"
#include "ui/shell/puzzle.h"
#include "ui/shell/quizbar.h"

#include <QJsonObject>
#include <QUndoStack>

namespace lockstep {

/// What the three puzzles' pages do alike: modes, playback, undo, hiding the answer, quizzes, and
/// saving and restoring a moment. A puzzle's page adds its problem, its views and refresh().
class Page : public QWidget
{
    Q_OBJECT

public:
    const Puzzle &puzzle() const { return m_puzzle; }
    const QList<Mode> &modes() const { return m_modes; }
    Mode mode() const { return m_mode; }
    void setMode(Mode mode);
    /// Whether the timeline is the user's to move.
    bool isWatching() const { return m_mode == Mode::Watch || m_mode == Mode::Compare; }
    bool isPresenting() const { return m_presenting; }
    void setPresenting(bool presenting);
    bool hidesAnswer() const { return m_hidesAnswer; }
    void setHidesAnswer(bool hides);
    /// Whether it hides the answer and the run has not reached it.
    bool isAnswerHidden() const { return m_answerIsHidden; }

    Timeline &timeline() { return m_timeline; }
    const Timeline &timeline() const { return m_timeline; }
    const QList<UnitName> &units() const { return m_units; }
    QUndoStack &undoStack() { return m_undo; }
    PageFrame &frame() const { return *m_frame; }
    /// Whether any of the page's runners is at work.
    bool isBusy() const;
    const QList<SolverRunner *> &runners() const { return m_runners; }
    /// Whether the picture is that of the present problem. film() and the positions need this.
    bool isSolved() const { return !m_outOfDate; }
    /// Calls refresh() and tells the window.
    void present();

    /// Shows the first case, and a chooser if there are more.
    void openCases(const Cases &cases);
    /// Ends the innermost thing: a gesture, then a field, then a notice. False if there was none.
    bool escape();

    /// All that a lesson needs to come back here; docs/lesson-format.md lists it.
    QJsonObject moment() const;
    /// Keeps what it can of a moment that is incomplete. Clears the undo history.
    void restore(const QJsonObject &moment);

    /// The problem as judge text, which Puzzle::read takes back.
    virtual QString problemText() const = 0;
    /// Replaces the problem, as one undo step, and starts its run from the beginning.
    virtual void openProblem(const std::any &problem) = 0;
    /// What reads a paste on this page, on a worker thread.
    virtual Reader reader() const { return m_puzzle.read; }
    /// The picture as it stands, at the timeline's position.
    virtual Film film() const = 0;
    /// A position in terms that outlive the layout of a trace, and back.
    virtual QJsonValue positionToJson(Step step) const = 0;
    virtual Step positionFromJson(const QJsonValue &position) const = 0;

    // In Play mode.
    virtual void hint() = 0;
    virtual void restart() = 0;
    /// The picture that takes the focus and the keys.
    virtual QWidget &mainView() const = 0;
    /// In if @p direction is positive, out if negative, to fit if zero.
    virtual void zoom([[maybe_unused]] int direction) {}
    /// Drops a drag or a held piece. Returns whether there was one.
    virtual bool abortGesture() { return false; }

signals:
    /// Something that moment() holds, or that the menus show, may have changed.
    void changed();
    /// A runner that the status bar should follow has started.
    void working(lockstep::SolverRunner *runner);
    /// The last runner has stopped.
    void settled();
    void pasted(const QString &text);

protected:
    /// The page opens in the first of @p modes, with the last of @p units.
    Page(const Puzzle &puzzle, const QList<Mode> &modes, const QList<UnitName> &units);

    /// Makes every view show the present state. It must not change that state, and is not called
    /// before the first setTrack().
    virtual void refresh() = 0;
    /// Starts solving the present problem; the receiver ends with setTrack().
    virtual void solve() = 0;
    virtual void modeChanged() {}
    /// Question @p number about the present solution; the same number gives the same question.
    virtual Question question(int number) = 0;
    /// The page's own part of a moment. restoreState() follows openProblem() and setMode().
    virtual void saveState(QJsonObject &moment) const = 0;
    virtual void restoreState(const QJsonObject &moment) = 0;
    /// A click on an answer that is showing.
    virtual void explainAnswer() {}
    /// A key in Play or Quiz mode that no widget took. Returns whether it was used.
    virtual bool playKey(const QKeyEvent &event) = 0;

    /// A command of this page alone, for the Puzzle menu. It works only in @p modes.
    QAction *addCommand(const QString &text, const QKeySequence &key, const QList<Mode> &modes,
                        const std::function<void()> &run);
    FieldGroup &fields() { return m_fields; }
    QPushButton &restartButton() const { return *m_restart; }
    /// Runs solve()'s jobs. If one is cancelled or fails, the picture is marked as out of date.
    SolverRunner &solver() { return m_solver; }
    /// Gives the progress bar and Cancel to another of the page's runners.
    void follow(SolverRunner &runner);
    /// Where the next setTrack() will put the timeline. Without this, it starts again.
    void aimAt(const QJsonValue &position) { m_aim = position; }
    /// The position that is wanted, or else the one that is shown.
    QJsonValue aim() const;
    void setTrack(const Track &track);

    /// For refresh(). In Quiz mode the question's sentence takes the place of @p sentence.
    void narrate(const QString &sentence);
    /// For refresh(). A hidden answer shows once the run has @p reached it.
    void showAnswer(const Answer &answer, bool reached);

    void keyPressEvent(QKeyEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void connectSolver();
    void addPlayButtons();
    void askQuestion();
    void showFieldErrors();

    Puzzle m_puzzle;
    QList<Mode> m_modes;
    QList<UnitName> m_units;
    Mode m_mode;
    bool m_presenting = false;
    bool m_hidesAnswer = false;
    bool m_answerIsHidden = false;
    bool m_outOfDate = true; ///< The picture is not yet that of the present problem.
    bool m_hasTrack = false;

    std::optional<QJsonValue> m_aim;
    Timeline m_timeline;
    QUndoStack m_undo;
    SolverRunner m_solver;
    QList<SolverRunner *> m_runners;
    FieldGroup m_fields;
    PageFrame *m_frame;
    QPushButton *m_restart = nullptr;
};

/// What a mode is called in lessons, and on screen.
QString idOf(Mode mode);
QString titleOf(Mode mode);

} // namespace lockstep
