#pragma once

#include "ui/digits/model/digitsdocument.h"
#include "ui/widgets/page.h"

class QComboBox;

namespace lockstep {
class BarChart;
}

namespace lockstep::digits {

class MoveList;
class StepperView;

class DigitsPage : public Page
{
public:
    explicit DigitsPage(DigitsDocument &document);

    QWidget &mainView() const override;

private:
    void showAttempt() override;
    void refresh() override;
    bool playKey(const QKeyEvent &event) override;
    void addProblemFields();

    DigitsDocument &m_document;
    StepperView *m_view;
    MoveList *m_moves;
    BarChart *m_chart;
    Label *m_tally;
    Label *m_disagreement;
    QPushButton *m_shortcut;
    QPushButton *m_asSearch;
    FoldPanel *m_tallyPanel;
    FoldPanel *m_chartPanel;
    Field *m_from = nullptr;
    Field *m_to = nullptr;
    QComboBox *m_rule = nullptr;
};

} // namespace lockstep::digits
