#pragma once

#include "ui/lock/attempt.h"
#include "ui/lock/lockfilm.h"
#include "ui/shell/pageof.h"

class QComboBox;

namespace lockstep::lock {

class PadlockView;
class Pictures;
class SidePanels;

class LockPage : public PageOf<Attempt>
{
    Q_OBJECT

public:
    explicit LockPage(const Puzzle &puzzle);

    const Solution &solution() const { return m_solution; }

    QString problemText() const override { return m_text; }
    void openProblem(const std::any &problem) override;
    Reader reader() const override;
    Film film() const override;
    QJsonValue positionToJson(Step step) const override;
    Step positionFromJson(const QJsonValue &position) const override;
    QWidget &mainView() const override;
    void hint() override;
    void restart() override;
    void zoom(int direction) override;
    bool abortGesture() override;

protected:
    void attemptChanged(const Attempt &before) override;
    void refresh() override;
    void solve() override;
    void modeChanged() override;
    Question question(int number) override;
    void saveState(QJsonObject &moment) const override;
    void restoreState(const QJsonObject &moment) override;
    void explainAnswer() override;
    bool playKey(const QKeyEvent &event) override;

private:
    // lockediting.cpp: the fields, the map's clicks and the learner's turns.
    void addProblemFields();
    void showProblem();
    void edit(const std::function<void(Problem &)> &alter, int series = -1);
    void toggleDeadEnd(Code code);
    void clickCode(Code code);
    void showMenu(Code code, QPoint screenPosition);
    void turn(int turn);

    void select(Code code);
    void setSearches(Strategy strategy, Strategy rival);
    void solveOnSameLayer();
    Viewpoint viewpoint() const;
    Scene scene() const;

    QString m_text; ///< Kept, because it is asked for often and can be megabytes long.
    Solution m_solution;
    Strategy m_strategy = Strategy::BreadthFirst;
    Strategy m_rival = Strategy::Bidirectional;
    std::optional<Code> m_selected;
    int m_chosenWheel = 0;
    bool m_closeUp = false;
    std::optional<QList<Code>> m_wayOn; ///< The hint, once it is worked out.
    SolverRunner m_guide;

    PadlockView *m_padlock;
    Pictures *m_pictures;
    SidePanels *m_panels;
    Field *m_start = nullptr;
    Field *m_target = nullptr;
    Field *m_deadEnds = nullptr;
    QComboBox *m_wheels = nullptr;
    QComboBox *m_search = nullptr;
};

} // namespace lockstep::lock
