#pragma once

#include "ui/document/aside.h"
#include "ui/document/casebook.h"
#include "ui/document/outline.h"
#include "ui/document/quiz.h"

#include <QUndoStack>

namespace lockstep {

class Checkup;

/// All that one puzzle's page shows and remembers, with no widget. Derive from DocumentOf.
class Document : public QObject
{
    Q_OBJECT

public:
    using Maker = std::unique_ptr<Document> (*)();
    using Reader = std::function<Result<Cases>(const QString &)>;

    const Judge &judge() const { return m_judge; }
    QString id() const { return m_judge.id; }
    const Outline &outline() const { return m_outline; }
    /// After a change of language.
    void retranslate();

    Mode mode() const { return m_mode; }
    void setMode(Mode mode);
    /// Whether the timeline is the user's to move.
    bool isWatching() const { return m_mode != Mode::Play && m_mode != Mode::Quiz; }
    bool isPresenting() const { return m_presenting; }
    void setPresenting(bool presenting);
    bool hidesAnswer() const { return m_hidesAnswer; }
    void setHidesAnswer(bool hides);
    bool isAnswerHidden() const;
    /// Whether a click on a run that is being watched points, where it would otherwise edit.
    bool pointsOnly() const { return m_pointsOnly && isWatching(); }
    void setPointsOnly(bool points) { m_pointsOnly = points; }
    /// The names of those that are open.
    const QStringList &panels() const { return m_panels; }
    void setPanels(QStringList names);
    /// Opens a panel, and has the others make room for it.
    void openPanel(const QString &name);
    const Notice &notice() const { return m_notice; }
    void post(const Notice &notice);
    Timeline &timeline() { return m_timeline; }
    const Timeline &timeline() const { return m_timeline; }
    Quiz &quiz() { return m_quiz; }
    const Quiz &quiz() const { return m_quiz; }
    Aside &aside() { return m_aside; }
    const Aside &aside() const { return m_aside; }
    /// The quiz whose question is on show: the aside's, or Quiz mode's. Null if there is none.
    Quiz *asking();
    const Quiz *asking() const;
    /// Puts a question about the present position; while one is up, the next kind of question.
    void askAboutStep();
    QUndoStack &undoStack() { return m_undo; }
    Checkup &checkup() const { return *m_checkup; }
    /// Whether the problem is the case that the Check mode's finding is about.
    bool posesFailure() const;
    /// Makes it so, if there is one.
    void openFailure();

    CaseBook &book() { return m_book; }
    const CaseBook &book() const { return m_book; }
    const Cases &cases() const { return m_book.cases(); }
    void openCases(const Cases &cases);
    /// Replaces the problem, as one undo step, and starts its run from the beginning.
    void chooseCase(qsizetype index);
    /// Which of the examples the problem is, or -1.
    int example() const;

    /// All that a lesson needs to come back here; docs/lesson-format.md lists it.
    QJsonObject moment() const;
    /// Takes on @p moment, or what it can of it, and leaves it unsolved. The error is the
    /// problem's.
    Status load(const QJsonObject &moment);
    /// Every key that a moment may have.
    QList<Key> keys() const;
    /// Whether the problem is that of @p moment, however it is spelled there.
    bool poses(const QJsonObject &moment) const;
    /// Shows a slide's @p moment, from @p position. If that replaces edits it says so, and undo
    /// brings them back.
    void visit(const QJsonObject &moment, const QJsonObject &position);
    /// Whether the problem or the play differs from what a slide or a fresh start has kept.
    bool isEdited() const { return work() != m_kept; }
    void setEdited(bool edited) { m_kept = edited ? QJsonObject() : work(); }
    /// Solves the problem and goes to @p position.
    void solveFrom(const QJsonObject &position);
    void solve() { solveFrom(position()); }
    /// The position that is shown, or else the one that is wanted once the problem is solved.
    QJsonObject position() const;
    /// Whether the solution is that of the present problem. Until then the last one is kept.
    bool isSolved() const { return m_isSolved; }
    /// The first solves the problem.
    const QList<SolverRunner *> &runners() const { return m_runners; }
    bool isBusy() const { return std::ranges::any_of(m_runners, &SolverRunner::isRunning); }
    /// Blocks until no runner is at work, for use with no event loop.
    void wait();

    virtual bool hasSolution() const = 0;
    /// The problem as judge text.
    virtual QString problemText() const = 0;
    /// What reads a paste here, on a worker thread.
    virtual Reader reader() const;
    virtual void hint() = 0;
    virtual void restart() = 0;
    /// A few words on a solve that is still running.
    virtual QString describe([[maybe_unused]] const Report &report) const { return {}; }
    /// A click on the answer: solves again, or shows it, or explains it.
    void askForAnswer();

    // These need a solution.
    /// The sentence for this moment.
    QString caption() const;
    virtual Answer answer() const = 0;
    /// A few words on where the run is.
    virtual QString counter() const = 0;
    /// A position in terms that outlive the layout of a trace, and back.
    virtual QJsonObject positionToJson(Step step) const = 0;
    virtual Step positionFromJson(const QJsonObject &position) const = 0;

signals:
    /// The views are out of date.
    void changed();
    /// The same, where only playback has moved.
    void advanced();
    /// Undo or redo has come back to the slide with this moment.
    void returned(const QJsonObject &moment);
    /// The problem or the play on it is another.
    void edited();
    /// Another puzzle should open the text that @p make gives, on any thread, and say @p why.
    void handedOver(const QString &puzzleId, const std::function<QString()> &make,
                    const QString &why);

    void noticeChanged();
    void panelWanted(const QString &name);
    /// A drag or a held piece should be dropped.
    void interrupted();
    void working(lockstep::SolverRunner *runner);
    /// The last runner has stopped.
    void settled();

protected:
    Document(const Judge &judge, Outline (*outline)());

    /// Counts @p runner among the document's, with the progress bar and Cancel.
    void follow(SolverRunner &runner);
    SolverRunner &solver() { return m_solver; }
    /// Ends startSolving()'s work, once the solution is in place.
    void solved();

    virtual void startSolving() = 0;
    virtual Track track() const = 0;
    virtual void openProblem(const std::any &problem) = 0;
    virtual void saveAttempt(QJsonObject &moment) const = 0;
    virtual void loadAttempt(const std::any &problem, const QJsonObject &moment) = 0;

    virtual QString narration() const = 0;
    /// Whether the run or the learner has come to the answer.
    virtual bool isReached() const = 0;
    /// The same number gives the same question.
    virtual Question question(int number) const = 0;
    /// What can be asked at @p step of the run that is being watched.
    virtual QList<Question> questionsAt(Step step) const = 0;
    /// The part of a moment that is neither common to all puzzles nor the attempt's.
    virtual void saveSetup([[maybe_unused]] QJsonObject &moment) const {}
    virtual void loadSetup([[maybe_unused]] const QJsonObject &moment) {}
    /// Rewrites what an earlier release stored differently.
    virtual QJsonObject migrated(const QJsonObject &moment) const { return moment; }
    virtual void modeChanged() {}
    virtual void caseChosen() {}
    virtual void explainAnswer() {}

private:
    QJsonObject work() const;
    /// Those of the judge's reader that the attempt sets, such as a rule.
    Options options() const;

    void describeCase();
    void askQuestion();

    const Judge &m_judge;
    Outline (*m_makeOutline)();
    Outline m_outline;
    Mode m_mode = Mode::Watch;
    bool m_presenting = false;
    bool m_pointsOnly = false;
    bool m_hidesAnswer = false;
    bool m_isSolved = false;
    QStringList m_panels;
    Notice m_notice;
    CaseBook m_book;
    bool m_playsWhenSolved = false; ///< A judge's whole page plays its first example.
    QJsonObject m_aim;
    QJsonObject m_kept;
    QJsonObject m_visited; ///< The moment of the slide that was shown last.
    Timeline m_timeline;
    Quiz m_quiz{m_timeline, [this](int number) { return question(number); }};
    Aside m_aside{m_timeline};
    int m_asideKind = 0;
    QUndoStack m_undo;
    SolverRunner m_solver;

    QList<SolverRunner *> m_runners;
    Checkup *m_checkup;
};

} // namespace lockstep
