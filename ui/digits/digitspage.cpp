#include "ui/digits/digitspage.h"

#include "solvers/core/tr.h"
#include "solvers/digits/reader.h"
#include "ui/digits/digitsfilm.h"
#include "ui/digits/movelist.h"
#include "ui/digits/narration.h"
#include "ui/digits/quiz.h"
#include "ui/digits/stepperview.h"
#include "ui/shell/panelcolumn.h"
#include "ui/widgets/barchart.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"

#include <QJsonArray>

namespace lockstep::digits {

DigitsPage::DigitsPage(const Puzzle &puzzle)
    : PageOf(puzzle, {Mode::Watch, Mode::Play, Mode::Quiz},
             {{"move", Tr::tr("Move")}, {"digit", Tr::tr("Digit")}}),
      m_view(new StepperView), m_moves(new MoveList),
      m_chart(new BarChart("digitChart", Tr::tr("Moves for each digit"))),
      m_tally(new Label(Label::Large)), m_disagreement(new Label(Label::Muted)),
      m_shortcut(button(Tr::tr("Show the shortcut"), "shortcut", this, [this] { solve(); }))
{
    timeline().setUnit(0);
    m_tally->setObjectName("tally");
    m_disagreement->setObjectName("disagreement");
    m_shortcut->setCheckable(true);
    frame().pictureArea()->addWidget(m_view);
    frame().playArea()->addStretch();
    m_tallyPanel = frame().addPanel("tally", Tr::tr("Your moves"), m_tally);
    frame().addPanel("moves", Tr::tr("Moves"), m_moves, 3);
    m_chartPanel = frame().addPanel("chart", Tr::tr("Moves for each digit"), m_chart, 2);
    addProblemFields();

    connect(m_view, &StepperView::moveWanted, this, &DigitsPage::play);
    connect(m_moves, &MoveList::chosen, this, [this](int move) {
        if (isWatching())
            timeline().seek(move);
    });
    connect(m_chart, &BarChart::barClicked, this, [this](int bar) {
        if (isWatching())
            timeline().seek(m_run.shown.movesBefore(int(m_run.shown.plans.size()) - 1 - bar) + 1);
    });
}

void DigitsPage::openProblem(const std::any &problem)
{
    startWith({std::any_cast<Problem>(problem), attempt().rule});
}

Film DigitsPage::film() const
{
    return isWatching() ? filmOf(m_run) : stillOf(scene());
}

QJsonValue DigitsPage::positionToJson(Step step) const
{
    return QJsonObject{{"move", step}};
}

Step DigitsPage::positionFromJson(const QJsonValue &position) const
{
    return position["end"].toBool() ? m_run.last() : position["move"].toInt();
}

QWidget &DigitsPage::mainView() const
{
    return *m_view;
}

void DigitsPage::hint()
{
    m_hinted = true;
    if (const auto move = scene().hint)
        m_chosenPlace = move->place;
    present();
}

void DigitsPage::restart()
{
    if (attempt().trail.size() > 1)
        change({attempt().problem, attempt().rule});
}

void DigitsPage::refresh()
{
    const Step step = timeline().position();
    const Scene shown = scene();
    const bool reached = isReached();
    const bool hidden = hidesAnswer() && !reached;
    m_view->setScene(shown, shown.isPlay || timeline().transitionMilliseconds() > 0);
    if (shown.isPlay)
        m_moves->setPath(attempt().trail, int(attempt().trail.size()) - 1);
    else
        m_moves->setPath(step == 0 && (hidden || m_run.last() == 0)
                             ? QList{shown.now}
                             : m_run.shown.path.mid(0, 1 + (hidden ? step : m_run.last())),
                         int(step));
    showChart(shown);
    frame().panels().setApplies(m_tallyPanel, shown.isPlay);
    frame().panels().setApplies(m_chartPanel, !shown.isPlay);
    m_tally->setText(tally(attempt().problem, attempt().rule, attempt().trail));
    m_disagreement->showText(hidden ? QString() : disagreement(m_run.solution));
    m_shortcut->setVisible(!m_disagreement->isHidden() && isWatching() &&
                           attempt().rule == Rule::Statement);

    showAnswer(answerOf(m_run.solution), reached);
    narrate(shown.isPlay
                ? playNarration(attempt().problem, attempt().rule, attempt().trail, m_hinted)
                : narration(m_run, step, hidden));
    frame().transport().setCounter(
        hidden ? Tr::tr("move %1").arg(step)
               : Tr::tr("move %1 of %2").arg(QString::number(step), QString::number(m_run.last())));
}

void DigitsPage::solve()
{
    solver().run(
        [next = attempt(), shortcut = m_shortcut->isChecked()](const Progress &progress) {
            Run run = Run::of(next.problem, next.rule, shortcut);
            return progress.report({1, 0, run.solution.path.size()}) ? std::optional(std::move(run))
                                                                     : std::nullopt;
        },
        [this](const Run &run) {
            m_run = run;
            setTrack(run.track());
        });
}

void DigitsPage::modeChanged()
{
    if (m_shortcut->isChecked())
        m_shortcut->click();
}

Question DigitsPage::question(int number)
{
    return digits::question(m_run.solution, number);
}

void DigitsPage::saveState(QJsonObject &moment) const
{
    moment["rule"] = attempt().rule == Rule::Free ? "free" : "statement";
    if (m_shortcut->isChecked())
        moment["shortcut"] = true;
    QJsonArray trail;
    for (const Number number : attempt().trail.mid(1))
        trail.append(QString::number(number));
    if (!trail.isEmpty())
        moment["trail"] = trail;
}

void DigitsPage::restoreState(const QJsonObject &moment)
{
    Attempt next{attempt().problem,
                 moment["rule"].toString() == u"free" ? Rule::Free : Rule::Statement};
    constexpr qsizetype mostRestored = 10'000;
    const QJsonArray trail = moment["trail"].toArray();
    for (const auto &each : trail) {
        const Number number = each.toString().toULongLong();
        const auto move = moveBetween(next.trail.back(), number);
        if (move && next.trail.size() <= mostRestored &&
            isLegal(next.problem, next.trail.back(), *move, next.rule))
            next.trail.append(number);
    }
    setAttempt(next);
    m_shortcut->setChecked(moment["shortcut"].toBool() && isWatching());
    solve();
}

bool DigitsPage::playKey(const QKeyEvent &event)
{
    const QPoint direction = arrowDirection(event);
    if (mode() != Mode::Play || direction.isNull())
        return false;
    const int live = scene().live;
    m_chosenPlace = (std::min(m_chosenPlace, live - 1) + live - direction.x()) % live;
    if (direction.y() != 0)
        play({m_chosenPlace, Way(-direction.y())});
    present();
    return true;
}

void DigitsPage::addProblemFields()
{
    const auto numberField = [this](const char *name, const QString &caption,
                                    Number Problem::*number) {
        return fields().add(Field::OneLine, name, caption,
                            [this, number](const QString &text) -> Status {
                                const auto read = readNumber(text);
                                if (!read)
                                    return read.error();
                                Problem problem = attempt().problem;
                                if (std::exchange(problem.*number, *read) != *read)
                                    change({problem, attempt().rule}, number == &Problem::to);
                                return Done{};
                            });
    };
    m_from = numberField("from", Tr::tr("From"), &Problem::from);
    m_to = numberField("to", Tr::tr("To"), &Problem::to);
    m_rule = comboBox(Tr::tr("Rule"), "rule",
                      {Tr::tr("A leading zero freezes"), Tr::tr("Free: any digit may wrap")});
    connect(m_rule, &QComboBox::activated, this, [this](int index) {
        if (Rule(index) != attempt().rule)
            change({attempt().problem, Rule(index)});
    });
    for (QWidget *widget : std::initializer_list<QWidget *>{
             m_from, m_to, captioned(Tr::tr("Rule"), m_rule), m_disagreement, m_shortcut})
        frame().problemArea()->addWidget(widget);
}

void DigitsPage::attemptChanged(const Attempt &before)
{
    m_hinted = false;
    m_from->showValue(QString::number(attempt().problem.from));
    m_to->showValue(QString::number(attempt().problem.to));
    m_rule->setCurrentIndex(int(attempt().rule));
    if (before.problem == attempt().problem && before.rule == attempt().rule)
        return present();
    m_shortcut->setChecked(false);
    solve();
}

void DigitsPage::play(Move move)
{
    Attempt next = attempt();
    if (mode() != Mode::Play || !isLegal(next.problem, next.trail.back(), move, next.rule))
        return;
    m_chosenPlace = move.place;
    next.trail.append(moved(next.trail.back(), move));
    change(next);
}

bool DigitsPage::isReached() const
{
    if (mode() == Mode::Play)
        return attempt().trail.back() == attempt().problem.to;
    return timeline().position() == m_run.last() && !frame().quiz().isOpen();
}

Scene DigitsPage::scene() const
{
    if (mode() != Mode::Play)
        return Scene::at(m_run, timeline().position(), hidesAnswer() && !isReached());
    const Number now = attempt().trail.back();
    Scene scene = Scene::ofPlay(attempt().problem, attempt().rule, now);
    scene.active = std::min(m_chosenPlace, scene.live - 1);
    if (m_hinted)
        scene.hint = digits::hint(attempt().problem, now, attempt().rule);
    return scene;
}

void DigitsPage::showChart(const Scene &scene)
{
    QList<Bar> bars;
    for (int place = 0; place < m_run.shown.plans.size(); ++place) {
        const DigitPlan &plan = m_run.shown.plans.at(place);
        const QString label = scene.wheels() > 8
                                  ? QString::number(plan.to)
                                  : QStringLiteral("%1→%2").arg(plan.from).arg(plan.to);
        const bool done = timeline().position() >= m_run.shown.movesBefore(place + 1);
        bars.prepend(place < scene.plans.size() ? Bar{label, double(plan.moves()),
                                                      scene.active == place ? Tone::Now
                                                      : done                ? Tone::Done
                                                                            : Tone::Next}
                                                : Bar{label, 0, Tone::Plain, QStringLiteral("?")});
    }
    m_chart->setBars(scene.plans.isEmpty() && frame().quiz().isOpen() ? QList<Bar>() : bars, 3);
}

} // namespace lockstep::digits
