#pragma once

#include "ui/lock/scene.h"
#include "ui/shell/pageframe.h"

namespace lockstep {
class BarChart;
class CodePanel;
} // namespace lockstep

namespace lockstep::lock {

class Counters;
class Diagnosis;
class NeighbourGrid;
class QueueRow;
class WhyPanel;

/// The panels on the right of the lock's page, and which of them each mode has.
class SidePanels : public QObject
{
    Q_OBJECT

public:
    SidePanels(PageFrame &frame, Timeline &timeline);

    WhyPanel &why() const { return *m_why; }
    Diagnosis &diagnosis() const { return *m_diagnosis; }
    CodePanel &code() const { return *m_code; }
    FoldPanel &codePanel() const { return *m_codePanel; }
    FoldPanel &whyPanel() const { return *m_whyPanel; }
    FoldPanel &diagnosisPanel() const { return *m_diagnosisPanel; }

    /// Fills the panels that are open.
    void show(const Scene &scene, Mode mode, bool hidesFuture);
    void setGuidance(const QString &text);

private:
    void choosePanels(Mode mode, bool compares);
    void showNeighbours(const Scene &scene);

    PageFrame &m_frame;
    Timeline &m_timeline;
    NeighbourGrid *m_neighbours;
    QueueRow *m_queue;
    Counters *m_counters;
    BarChart *m_chart;
    WhyPanel *m_why;
    Diagnosis *m_diagnosis;
    CodePanel *m_code;
    Label *m_guidance;
    FoldPanel *m_playPanel, *m_neighbourPanel, *m_queuePanel, *m_counterPanel, *m_chartPanel;
    FoldPanel *m_whyPanel, *m_diagnosisPanel, *m_codePanel;
    QList<Step> m_barSteps;
};

} // namespace lockstep::lock
