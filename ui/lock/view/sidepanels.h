#pragma once

#include "ui/lock/model/lockdocument.h"
#include "ui/widgets/pageframe.h"

class QLineEdit;

namespace lockstep {
class BarChart;
class CodePanel;
} // namespace lockstep

namespace lockstep::lock {

class Counters;

class NeighbourGrid;

class WhyPanel;

/// The panels on the right of the lock's page, and which of them each mode has.
class SidePanels : public QObject
{
public:
    SidePanels(PageFrame &frame, LockDocument &document);

    /// Fills the panels that are open.
    void show(const Scene &scene);

private:
    QWidget *makeDiagnosis();
    void showDiagnosis();
    void choosePanels(Mode mode, bool compares);
    void showNeighbours(const Scene &scene);

    PageFrame &m_frame;
    LockDocument &m_document;
    NeighbourGrid *m_neighbours;

    Counters *m_counters;
    BarChart *m_chart;
    WhyPanel *m_why;
    QLineEdit *m_printed = nullptr;
    Label *m_verdict = nullptr;
    QMap<Strategy, QPushButton *> m_suspects;
    CodePanel *m_code;
    Label *m_guidance;
    FoldPanel *m_playPanel, *m_neighbourPanel, *m_counterPanel, *m_chartPanel;
    FoldPanel *m_whyPanel, *m_diagnosisPanel, *m_codePanel;
    QList<Step> m_barSteps;
    bool m_wasWanted = false;
};

} // namespace lockstep::lock
