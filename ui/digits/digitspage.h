#pragma once

#include "ui/digits/scene.h"
#include "ui/shell/pageof.h"

class QComboBox;

namespace lockstep {
class BarChart;
}

namespace lockstep::digits {

class MoveList;
class StepperView;

/// A problem and a learner's moves on it. An edit or a move makes a new one.
struct Attempt {
    Problem problem;
    Rule rule = Rule::Statement;
    QList<Number> trail{problem.from};
};

class DigitsPage : public PageOf<Attempt>
{
    Q_OBJECT

public:
    explicit DigitsPage(const Puzzle &puzzle);

    QString problemText() const override { return toText(attempt().problem); }
    void openProblem(const std::any &problem) override;
    Film film() const override;
    QJsonValue positionToJson(Step step) const override;
    Step positionFromJson(const QJsonValue &position) const override;
    QWidget &mainView() const override;
    void hint() override;
    void restart() override;

protected:
    void attemptChanged(const Attempt &before) override;
    void refresh() override;
    void solve() override;
    void modeChanged() override;
    Question question(int number) override;
    void saveState(QJsonObject &moment) const override;
    void restoreState(const QJsonObject &moment) override;
    bool playKey(const QKeyEvent &event) override;

private:
    void addProblemFields();
    void play(Move move);
    Scene scene() const;
    bool isReached() const;
    void showChart(const Scene &scene);

    Run m_run;
    int m_chosenPlace = 0;
    bool m_hinted = false;

    StepperView *m_view;
    MoveList *m_moves;
    BarChart *m_chart;
    Label *m_tally;
    Label *m_disagreement;
    QPushButton *m_shortcut;
    FoldPanel *m_tallyPanel;
    FoldPanel *m_chartPanel;
    Field *m_from = nullptr;
    Field *m_to = nullptr;
    QComboBox *m_rule = nullptr;
};

} // namespace lockstep::digits
