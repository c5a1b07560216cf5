#include "ui/lock/view/sidepanels.h"

#include "solvers/core/tr.h"
#include "ui/document/checkup.h"
#include "ui/lock/model/charts.h"
#include "ui/lock/model/listings.h"
#include "ui/lock/model/strategies.h"
#include "ui/lock/view/chips.h"
#include "ui/lock/view/counters.h"
#include "ui/lock/view/whypanel.h"
#include "ui/widgets/barchart.h"
#include "ui/widgets/card.h"
#include "ui/widgets/codepanel.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"
#include "ui/widgets/panelcolumn.h"

namespace lockstep::lock {

SidePanels::SidePanels(PageFrame &frame, LockDocument &document)
    : QObject(&frame), m_frame(frame), m_document(document),
      m_neighbours(new NeighbourGrid("neighbourGrid")), m_counters(new Counters),
      m_chart(new BarChart("layerChart", Tr::tr("Chart"))), m_why(new WhyPanel),
      m_code(new CodePanel), m_guidance(new Label(Label::Large))
{
    m_guidance->setObjectName("guidance");

    m_playPanel = frame.addPanel("turns", Tr::tr("Your turns"), m_guidance);
    m_neighbourPanel = frame.addPanel("neighbours", {}, m_neighbours);

    m_counterPanel = frame.addPanel("counters", Tr::tr("Left and right"), m_counters);
    m_chartPanel = frame.addPanel("chart", {}, m_chart, 1);
    m_whyPanel = frame.addPanel("why", Tr::tr("Why?"), m_why);
    m_diagnosisPanel = new FoldPanel("diagnosis", Tr::tr("My program printed…"), makeDiagnosis());
    m_diagnosisPanel->setOpen(false);
    frame.leftPanels().add(m_diagnosisPanel, 0);
    m_codePanel = frame.addPanel("code", Tr::tr("Code"), m_code, 3);

    choosePanels(Mode::Watch, false);

    connect(m_code, &CodePanel::languageChosen, this,
            [this](int index) { m_document.choose(&Setup::language, index); });
    connect(m_why, &WhyPanel::selected, &document, &LockDocument::select);
    connect(m_why, &WhyPanel::wayWanted, &document, &LockDocument::stepWay);
    connect(m_neighbours, &NeighbourGrid::clicked, &document, &LockDocument::turn);
    connect(m_why, &WhyPanel::seekWanted, this,
            [this](Step step) { m_document.timeline().seek(step); });
    connect(m_chart, &BarChart::barClicked, this,
            [this](int bar) { m_document.timeline().seek(m_barSteps.value(bar)); });
}

void SidePanels::show(const Scene &scene)
{
    const Mode mode = m_document.mode();
    const bool hidesFuture = m_document.isAnswerHidden();
    const Solution &solution = scene.solution;
    const Step step = m_document.timeline().position();

    choosePanels(mode, bool(solution.rival));
    showNeighbours(scene);
    showDiagnosis();
    if (scene.isPlay)
        m_guidance->setText(m_document.attempt().tally(
            hidesFuture ? std::nullopt : std::optional(solution.analysis->answer)));

    const Frame &frame = scene.frame;
    if (solution.rival && m_counterPanel->isOpen())
        m_counters->setFrames(frame, solution.rivalFrame(step), solution.analysis->answer);

    const Chart chart = chartAt(solution, m_document.timeline().track(), step, hidesFuture);
    m_chartPanel->setTitle(chart.title);
    m_barSteps = chart.steps;
    m_chart->setEnabled(mode != Mode::Quiz);
    if (m_chartPanel->isOpen())
        m_chart->setBars(chart.bars, chart.columns);
    if (m_whyPanel->isOpen())
        m_why->setScene(scene, hidesFuture, m_document.setup().way);
    if (m_codePanel->isOpen()) {
        const Frame running = solution.rival ? solution.rivalFrame(step) : frame;
        m_code->setLanguage(m_document.setup().language);
        m_code->setListings(listingsOf(running.trace->strategy));
        m_code->setRunning(runningTag(running), variablesAt(running));
    }
    m_codePanel->setTitle(solution.rival ? Tr::tr("Code of the right side") : Tr::tr("Code"));
}

QWidget *SidePanels::makeDiagnosis()
{
    auto *panel = new QWidget;
    m_printed = lineEdit(Tr::tr("What your program printed"), "printed");
    m_verdict = new Label(Label::Body);
    m_verdict->setObjectName("verdict");
    QVBoxLayout *layout = column({m_printed, m_verdict}, panel);
    for (const Strategy mistake : mistakes) {
        const StrategyInfo info = infoOf(mistake);
        m_suspects[mistake] = button(info.title, info.id, this, [this, mistake] {
            for (const Symptom &suspect : m_document.diagnosis().suspects) {
                if (suspect.mistake == mistake)
                    m_document.compareWith(mistake, suspect.order);
            }
        });
        layout->addWidget(m_suspects[mistake]);
    }
    connect(m_printed, &QLineEdit::textEdited, this,
            [this](const QString &text) { m_document.choose(&Setup::printed, text); });
    return panel;
}

void SidePanels::showDiagnosis()
{
    const Setup &setup = m_document.setup();
    // A paste or a slide that is about it opens the panel.
    const bool isWanted =
        m_document.mode() == Mode::Check && (setup.suspects || !setup.printed.isEmpty());
    if (m_printed->text() != setup.printed)
        m_printed->setText(setup.printed);
    const Diagnosis diagnosis = m_document.diagnosis();
    m_verdict->showText(diagnosis.verdict);
    for (const Strategy mistake : mistakes)
        m_suspects[mistake]->setVisible(
            std::ranges::count(diagnosis.suspects, mistake, &Symptom::mistake) > 0);
    if (!std::exchange(m_wasWanted, isWanted) && isWanted)
        m_diagnosisPanel->setOpen(true);
}

void SidePanels::choosePanels(Mode mode, bool compares)
{
    const bool alone = mode == Mode::Watch;
    const bool checks = mode == Mode::Check;
    // The program takes the panels' room, unless there is plenty or one has been asked for.
    const bool hasRoom = !checks || (m_frame.width() > 105 * em() && !m_document.mapsAnswers()) ||
                         m_document.panels().contains(u"why");
    PanelColumn &panels = m_frame.panels();
    panels.setApplies(m_playPanel, mode == Mode::Play);
    panels.setApplies(m_neighbourPanel, mode != Mode::Compare && !compares && hasRoom);
    panels.setApplies(m_counterPanel, compares && hasRoom);
    panels.setApplies(m_chartPanel, mode != Mode::Play && hasRoom);
    panels.setApplies(m_whyPanel, (alone || compares || checks) && hasRoom);
    panels.setApplies(m_codePanel, alone || mode == Mode::Compare ||
                                       (m_document.setup().suspects && checks && hasRoom));
    m_frame.leftPanels().setApplies(m_diagnosisPanel, checks && !m_document.checkup().isClass());
    m_code->setLeastLines(compares ? 6 : 13);
}

void SidePanels::showNeighbours(const Scene &scene)
{
    m_neighbours->setCursor(scene.isPlay ? Qt::PointingHandCursor : Qt::ArrowCursor);
    m_neighbourPanel->setTitle(neighboursTitle(scene));
    m_neighbours->setChips(chipsOf(scene));
}

} // namespace lockstep::lock
