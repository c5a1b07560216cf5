#include "ui/shell/page.h"

#include "solvers/core/tr.h"
#include "ui/shell/caselist.h"
#include "ui/shell/panelcolumn.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/picture.h"

#include <QAction>
#include <QJsonArray>
#include <QKeyEvent>

namespace lockstep {

Page::Page(const Puzzle &puzzle, const QList<Mode> &modes, const QList<UnitName> &units)
    : m_puzzle(puzzle), m_modes(modes), m_units(units), m_mode(modes.front()),
      m_hidesAnswer(!isWatching()), m_frame(new PageFrame(m_timeline, units))
{
    setObjectName(puzzle.id);
    setFocusPolicy(Qt::ClickFocus);
    column({m_frame}, this);
    m_undo.setUndoLimit(200);
    m_timeline.setUnit(int(units.size()) - 1);
    addPlayButtons();
    connectSolver();

    connect(&m_timeline, &Timeline::moved, this, &Page::present);
    connect(&m_timeline, &Timeline::changed, this, &Page::changed);
    connect(&m_frame->panels(), &PanelColumn::changed, this, &Page::present);
    connect(&m_frame->cases(), &CaseList::chosen, this, &Page::openProblem);
    connect(&m_frame->quiz(), &QuizBar::changed, this, &Page::present);
    connect(&m_fields, &FieldGroup::errorsChanged, this, &Page::showFieldErrors);
    connect(&m_fields, &FieldGroup::problemPasted, this, [this](const QString &text) {
        setFocus();
        emit pasted(text);
    });
    connect(&m_frame->answer(), &QPushButton::clicked, this, [this] {
        if (m_outOfDate && !m_solver.isRunning())
            solve();
        else if (m_answerIsHidden)
            setHidesAnswer(false);
        else if (!m_outOfDate)
            explainAnswer();
    });
}

void Page::setMode(Mode mode)
{
    if (!m_modes.contains(mode))
        return;
    abortGesture();
    m_timeline.setPlaying(false);
    m_mode = mode;
    m_hidesAnswer = m_presenting || !isWatching();
    modeChanged();
    askQuestion();
    present();
    m_frame->arrangeFor(m_mode, m_presenting);
}

void Page::setPresenting(bool presenting)
{
    if (std::exchange(m_presenting, presenting) != presenting)
        setHidesAnswer(presenting || !isWatching());
    m_frame->arrangeFor(m_mode, m_presenting);
}

void Page::setHidesAnswer(bool hides)
{
    m_hidesAnswer = hides;
    present();
}

bool Page::isBusy() const
{
    return std::ranges::any_of(m_runners, &SolverRunner::isRunning);
}

void Page::openCases(const Cases &cases)
{
    m_fields.revert();
    m_frame->notice().hide();
    m_frame->showCases(cases);
    openProblem(cases.problem(0));
}

bool Page::escape()
{
    if (abortGesture())
        return true;
    if (m_fields.hasFocus() || !m_fields.errors().isEmpty()) {
        m_fields.revert();
        setFocus();
        return true;
    }
    const bool noticed = !m_frame->notice().isHidden();
    m_frame->notice().hide();
    return noticed;
}

QJsonObject Page::moment() const
{
    QJsonObject moment{{"puzzle", m_puzzle.id},
                       {"problem", problemText()},
                       {"mode", idOf(m_mode)},
                       {"unit", m_units[m_timeline.unit()].id},
                       {"position", aim()},
                       {"panels", QJsonArray::fromStringList(m_frame->panels().openNames())}};
    if (m_mode == Mode::Quiz)
        moment["question"] = m_frame->quiz().number();
    if (!m_presenting && m_hidesAnswer == isWatching())
        moment["hidesAnswer"] = m_hidesAnswer;
    saveState(moment);
    return moment;
}

void Page::restore(const QJsonObject &moment)
{
    const auto cases = m_puzzle.read(moment["problem"].toString());
    openCases(cases ? *cases : *m_puzzle.read(m_puzzle.examples.constFirst().text));
    m_frame->quiz().setNumber(moment["question"].toInt());
    const auto mode = std::ranges::find(m_modes, moment["mode"].toString(), idOf);
    setMode(mode == m_modes.end() ? m_modes.front() : *mode);
    const auto unit = std::ranges::find(m_units, moment["unit"].toString(), &UnitName::id);
    if (unit != m_units.end())
        m_timeline.setUnit(int(unit - m_units.begin()));
    if (moment.contains(u"panels"))
        m_frame->panels().setOpenNames(moment["panels"].toVariant().toStringList());
    m_hidesAnswer = moment["hidesAnswer"].toBool(m_hidesAnswer);
    restoreState(moment);
    aimAt(moment["position"]);
    m_undo.clear();
    present();
}

void Page::follow(SolverRunner &runner)
{
    m_runners.append(&runner);
    connect(&runner, &SolverRunner::started, this, [this, &runner] { emit working(&runner); });
    connect(&runner, &SolverRunner::stopped, this, [this] {
        if (!isBusy())
            emit settled();
    });
}

QJsonValue Page::aim() const
{
    if (m_aim)
        return *m_aim;
    return m_outOfDate ? QJsonValue() : positionToJson(m_timeline.position());
}

void Page::setTrack(const Track &track)
{
    m_outOfDate = false;
    m_hasTrack = true;
    const auto aim = std::exchange(m_aim, std::nullopt);
    m_timeline.setTrack(track, aim && aim->isObject() ? positionFromJson(*aim) : 0);
    askQuestion();
}

void Page::present()
{
    if (m_hasTrack)
        refresh();
    emit changed();
}

void Page::narrate(const QString &sentence)
{
    const QString asked = m_frame->quiz().sentence();
    m_frame->narrate(m_mode == Mode::Quiz && !asked.isEmpty() ? asked : sentence);
}

void Page::showAnswer(const Answer &answer, bool reached)
{
    m_answerIsHidden = m_hidesAnswer && !reached;
    m_frame->transport().setHidesFuture(m_answerIsHidden);
    m_frame->cases().setShowsAnswers(!m_hidesAnswer);
    if (m_answerIsHidden)
        m_frame->answer().setAnswer(
            {Tone::Plain, Tr::tr("Answer hidden"), Tr::tr("Click to show it")});
    else if (!m_outOfDate)
        m_frame->answer().setAnswer(answer);
}

QAction *Page::addCommand(const QString &text, const QKeySequence &key, const QList<Mode> &modes,
                          const std::function<void()> &run)
{
    QAction *action = addAction(text, key, this, run);
    connect(this, &Page::changed, action,
            [this, action, modes] { action->setEnabled(modes.contains(m_mode)); });
    return action;
}

void Page::keyPressEvent(QKeyEvent *event)
{
    const QuizBar &quiz = m_frame->quiz();
    if (m_fields.hasFocus()) {
        if (isEnter(*event))
            setFocus();
    } else if (m_mode == Mode::Quiz && !quiz.question().onPicture && event->key() >= Qt::Key_1 &&
               event->key() <= Qt::Key_9) {
        m_frame->quiz().pick(event->key() - Qt::Key_1);
    } else if (isWatching() || !playKey(*event)) {
        QWidget::keyPressEvent(event);
    }
}

void Page::focusInEvent(QFocusEvent *)
{
    // A focus proxy would do the same, but would also make Tab jump over part of the page.
    mainView().setFocus();
}

void Page::hideEvent(QHideEvent *event)
{
    abortGesture();
    m_timeline.setPlaying(false);
    QWidget::hideEvent(event);
}

void Page::connectSolver()
{
    follow(m_solver);
    // The old answer stays for a moment, so that a quick solve does not flicker.
    auto *patience = new QTimer(this);
    patience->setSingleShot(true);
    patience->setInterval(150);
    connect(patience, &QTimer::timeout, this, [this] {
        m_frame->answer().setAnswer({Tone::Plain, Tr::tr("Solving…"), {}});
    });
    connect(&m_solver, &SolverRunner::stopped, patience, [this, patience] {
        if (!m_solver.isRunning())
            patience->stop();
    });
    connect(&m_solver, &SolverRunner::started, this, [this, patience] {
        m_outOfDate = true;
        if (!patience->isActive())
            patience->start();
        m_frame->notice().hide();
        showFieldErrors();
        askQuestion();
    });
    const auto giveUp = [this](const QString &why) {
        m_frame->answer().setAnswer(
            {Tone::Plain, Tr::tr("Not solved"), Tr::tr("Click to solve again")});
        m_frame->notice().post(Tone::Now, Tr::tr("%1 The picture is out of date.").arg(why),
                               Tr::tr("Solve again"), [this] { solve(); });
    };
    connect(&m_solver, &SolverRunner::failed, this, giveUp);
    connect(&m_solver, &SolverRunner::cancelled, this,
            [giveUp] { giveUp(Tr::tr("The search was cancelled.")); });
}

void Page::addPlayButtons()
{
    const auto history = [this](const QString &text, const char *name, auto act, auto possible) {
        QPushButton *made = button(text, name, &m_undo, act);
        made->setEnabled(false);
        connect(&m_undo, possible, made, &QWidget::setEnabled);
        return made;
    };
    m_restart = button(Tr::tr("Restart"), "restart", this, &Page::restart);
    for (QPushButton *made :
         {history(Tr::tr("Undo"), "undo", &QUndoStack::undo, &QUndoStack::canUndoChanged),
          history(Tr::tr("Redo"), "redo", &QUndoStack::redo, &QUndoStack::canRedoChanged),
          m_restart, button(Tr::tr("Hint"), "hint", this, &Page::hint)})
        m_frame->playArea()->addWidget(made);
}

void Page::askQuestion()
{
    if (m_mode == Mode::Quiz && !m_outOfDate)
        m_frame->quiz().start([this](int number) { return question(number); },
                              qHash(problemText()));
    else
        m_frame->quiz().stop();
}

void Page::showFieldErrors()
{
    const QString errors = m_fields.errors();
    m_frame->showError(errors, m_fields.firstFaulty());
    if (errors.isEmpty())
        m_frame->notice().hide();
    else
        m_frame->notice().post(Tone::Now, Tr::tr("Out of date: this is the last good problem."));
}

QString idOf(Mode mode)
{
    return std::array{"watch", "compare", "play", "quiz"}[size_t(mode)];
}

QString titleOf(Mode mode)
{
    return std::array{Tr::tr("Watch"), Tr::tr("Compare"), Tr::tr("Play"),
                      Tr::tr("Quiz")}[size_t(mode)];
}

} // namespace lockstep
