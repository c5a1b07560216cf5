#include "ui/digits/view/digitspage.h"

#include "solvers/core/tr.h"
#include "solvers/digits/reader.h"
#include "ui/digits/model/narration.h"
#include "ui/digits/paint/panels.h"
#include "ui/digits/view/movelist.h"
#include "ui/digits/view/stepperview.h"
#include "ui/widgets/barchart.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"
#include "ui/widgets/panelcolumn.h"

namespace lockstep::digits {

DigitsPage::DigitsPage(DigitsDocument &document)
    : Page(document), m_document(document), m_view(new StepperView), m_moves(new MoveList),
      m_chart(new BarChart("digitChart", Tr::tr("Moves for each digit"))),
      m_tally(new Label(Label::Large)), m_disagreement(new Label(Label::Muted)),
      m_shortcut(button(Tr::tr("Show the shortcut"), "shortcut", &document,
                        &DigitsDocument::setShowsShortcut)),
      m_asSearch(
          button(Tr::tr("Show as a search"), "asSearch", &document, &DigitsDocument::showAsSearch))
{
    m_tally->setObjectName("tally");
    m_disagreement->setObjectName("disagreement");
    m_shortcut->setCheckable(true);
    frame().pictureArea()->addWidget(m_view);
    frame().playArea()->addStretch();
    m_tallyPanel = frame().addPanel("tally", Tr::tr("Your moves"), m_tally);
    frame().addPanel("moves", Tr::tr("Moves"), m_moves, 3);
    m_chartPanel = frame().addPanel("chart", Tr::tr("Moves for each digit"), m_chart, 2);
    addProblemFields();

    connect(m_view, &StepperView::moveWanted, &document, &DigitsDocument::play);
    connect(m_moves, &MoveList::chosen, this, [this](int move) {
        if (m_document.isWatching())
            m_document.timeline().seek(move);
    });
    connect(m_chart, &BarChart::barClicked, this, [this](int bar) {
        if (m_document.isWatching() && m_document.hasSolution()) {
            const Trace &trace = m_document.solution().shown;
            m_document.timeline().seek(trace.movesBefore(int(trace.plans.size()) - 1 - bar) + 1);
        }
    });
}

QWidget &DigitsPage::mainView() const
{
    return *m_view;
}

void DigitsPage::refresh()
{
    const Attempt &attempt = m_document.attempt();
    const Step step = m_document.timeline().position();
    const Scene shown = m_document.scene();
    const Run &run = m_document.solution();
    const bool hidden = m_document.isAnswerHidden();
    m_view->setScene(shown, shown.isPlay || m_document.timeline().transitionMilliseconds() > 0);
    if (shown.isPlay)
        m_moves->setPath(attempt.trail, int(attempt.trail.size()) - 1);
    else
        m_moves->setPath(pathSoFar(run, shown, step), int(step));
    const bool asksAll = shown.plans.isEmpty() && m_document.quiz().isOpen();
    m_chart->setBars(asksAll ? QList<Bar>() : barsOf(run, shown, step), 3);
    frame().panels().setApplies(m_tallyPanel, shown.isPlay);
    frame().panels().setApplies(m_chartPanel, !shown.isPlay);
    m_tally->setText(tally(attempt.problem, attempt.rule, attempt.trail, hidden));
    m_disagreement->showText(hidden ? QString() : disagreement(run.solution));
    m_asSearch->setVisible(m_document.isALock() && m_document.isWatching());
    m_shortcut->setChecked(m_document.showsShortcut());
    m_shortcut->setVisible(!m_disagreement->isHidden() && m_document.isWatching() &&
                           attempt.rule == Rule::Statement);
}

bool DigitsPage::playKey(const QKeyEvent &event)
{
    const QPoint direction = arrowDirection(event);
    if (m_document.mode() != Mode::Play || direction.isNull())
        return false;
    const Scene scene = m_document.scene();
    const int place = (scene.active.value_or(0) + scene.live - direction.x()) % scene.live;
    if (direction.y() != 0)
        m_document.play({place, Way(-direction.y())});
    else
        m_document.choosePlace(place);
    return true;
}

void DigitsPage::addProblemFields()
{
    const auto numberField = [this](const char *name, const QString &caption,
                                    Number Problem::*number) {
        return fields().add(Field::OneLine, name, caption,
                            [this, number](const QString &text, int series) {
                                return m_document.edit(number, readNumber(text), series);
                            });
    };
    m_from = numberField("from", Tr::tr("From"), &Problem::from);
    m_to = numberField("to", Tr::tr("To"), &Problem::to);
    m_rule = comboBox(Tr::tr("Rule"), "rule",
                      {Tr::tr("A leading zero freezes"), Tr::tr("Free: any digit may wrap")});
    connect(m_rule, &QComboBox::activated, this, [this](int index) {
        if (Rule(index) != m_document.attempt().rule)
            m_document.change({m_document.attempt().problem, Rule(index)});
    });
    for (QWidget *widget :
         std::initializer_list<QWidget *>{m_from, m_to, captioned(Tr::tr("Rule"), m_rule),
                                          m_disagreement, m_shortcut, m_asSearch})
        frame().problemArea()->addWidget(widget);
}

void DigitsPage::showAttempt()
{
    m_from->showValue(QString::number(m_document.attempt().problem.from));
    m_to->showValue(QString::number(m_document.attempt().problem.to));
    m_rule->setCurrentIndex(int(m_document.attempt().rule));
}

} // namespace lockstep::digits
