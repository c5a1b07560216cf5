#pragma once

#include "ui/jigsaw/boardview.h"
#include "ui/jigsaw/solution.h"
#include "ui/shell/pageof.h"

namespace lockstep::jigsaw {

class SidePanels;

/// A problem and a learner's board. An edit or a gesture makes a new one.
struct Attempt {
    Problem problem;
    Board board = Board::fresh(problem.size());
    /// Shared by all boards of the problem, so that undoing a move loses no chain.
    std::shared_ptr<QList<Chain>> found = std::make_shared<QList<Chain>>();
};

class JigsawPage : public PageOf<Attempt>
{
    Q_OBJECT

public:
    explicit JigsawPage(const Puzzle &puzzle);

    QString problemText() const override { return toText(attempt().problem); }
    void openProblem(const std::any &problem) override;
    Film film() const override;
    QJsonValue positionToJson(Step step) const override;
    Step positionFromJson(const QJsonValue &position) const override;
    QWidget &mainView() const override { return *m_view; }
    void hint() override;
    void restart() override;
    bool abortGesture() override { return m_view->abortGesture(); }

protected:
    void attemptChanged(const Attempt &before) override;
    void refresh() override;
    void solve() override;
    Question question(int number) override;
    void saveState(QJsonObject &moment) const override;
    void restoreState(const QJsonObject &moment) override;
    bool playKey(const QKeyEvent &event) override { return m_view->takeKey(event); }

private:
    // jigsawplay.cpp: what the learner does.
    void addControls();
    void setBoard(const Board &board);
    /// Like setBoard(), but a new chain joins the collection.
    void play(const Board &board);
    void turnWholeRow();
    void finishRow();
    void countStillPossible();

    Scene scene() const;
    void narrateNow();

    std::optional<Solution> m_solution;
    std::optional<Count> m_stillPossible;
    std::optional<Placement> m_counted; ///< The placement that it is, or is being, counted for.
    QString m_remark;                   ///< A hint or praise, until the next move.
    std::optional<int> m_spotlit;
    BoardView::Motion m_motion = BoardView::Motion::Settle;
    SolverRunner m_counter;
    SolverRunner m_guide;

    BoardView *m_view;
    SidePanels *m_panels;
    Field *m_pieces = nullptr;
    Label *m_lookAlikes = nullptr;
};

} // namespace lockstep::jigsaw
