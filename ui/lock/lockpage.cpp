#include "ui/lock/lockpage.h"

#include "solvers/core/tr.h"
#include "solvers/lock/answer.h"
#include "solvers/lock/reader.h"
#include "ui/lock/diagnosis.h"
#include "ui/lock/listings.h"
#include "ui/lock/lockpuzzle.h"
#include "ui/lock/mapview.h"
#include "ui/lock/narration.h"
#include "ui/lock/padlockview.h"
#include "ui/lock/pictures.h"
#include "ui/lock/quiz.h"
#include "ui/lock/sidepanels.h"
#include "ui/lock/strategies.h"
#include "ui/lock/whypanel.h"
#include "ui/shell/panelcolumn.h"
#include "ui/widgets/card.h"
#include "ui/widgets/codepanel.h"
#include "ui/widgets/notice.h"

#include <QAction>
#include <QComboBox>
#include <QJsonArray>

namespace lockstep::lock {

LockPage::LockPage(const Puzzle &puzzle)
    : PageOf(puzzle, {Mode::Watch, Mode::Compare, Mode::Play, Mode::Quiz},
             {{"line", Tr::tr("Line")}, {"state", Tr::tr("State")}, {"layer", Tr::tr("Layer")}}),
      m_padlock(new PadlockView), m_pictures(new Pictures),
      m_panels(new SidePanels(frame(), timeline()))
{
    frame().setEmblem(m_padlock);
    frame().pictureArea()->addWidget(m_pictures);
    frame().playArea()->addStretch();
    addProblemFields();
    follow(m_guide);
    follow(m_panels->diagnosis().runner());

    connect(m_padlock, &PadlockView::turned, this, &LockPage::turn);
    connect(m_pictures, &Pictures::clicked, this, &LockPage::clickCode);
    connect(m_pictures, &Pictures::selected, this, &LockPage::select);
    connect(m_pictures, &Pictures::menuWanted, this, &LockPage::showMenu);
    connect(m_pictures, &Pictures::viewChanged, this, &LockPage::present);
    connect(&m_panels->why(), &WhyPanel::selected, this, &LockPage::select);
    const auto compareWith = [this](Strategy rival) {
        // A mistake runs beside the search that it is a mistake of.
        setSearches(isMistake(rival) ? Strategy::BreadthFirst : m_strategy, rival);
        if (isMistake(rival) && !m_panels->diagnosisPanel().isOpen())
            frame().panels().reveal(&m_panels->codePanel());
    };
    connect(m_pictures, &Pictures::rivalChosen, this, compareWith);
    connect(&m_panels->diagnosis(), &Diagnosis::mistakeChosen, this, compareWith);
    addCommand(Tr::tr("Switch between map and tree"), Qt::Key_T, {Mode::Watch, Mode::Compare},
               [this] {
                   m_pictures->setShowsTree(!m_pictures->showsTree());
                   setFocus();
               });
    const QAction *difference =
        addCommand(Tr::tr("Go to the first difference"), Qt::Key_D, {Mode::Compare}, [this] {
            if (const auto step = m_solution.firstDifference())
                timeline().seek(*step);
            else if (isSolved())
                frame().notice().post(Tone::Done,
                                      Tr::tr("On this lock the two searches do exactly the same."));
        });
    connect(m_pictures, &Pictures::differenceWanted, difference, &QAction::trigger);
    connect(m_pictures, &Pictures::exampleWanted, this,
            [this] { openProblem(infoOf(m_rival).example); });
    m_pictures->setRival(m_rival);
}

void LockPage::openProblem(const std::any &problem)
{
    const auto *pasted = std::any_cast<PastedCase>(&problem);
    m_selected.reset();
    m_pictures->setCamera({});
    m_panels->diagnosis().setPrinted(pasted ? QString::number(pasted->printed) : QString());
    startWith({pasted ? pasted->problem : std::any_cast<Problem>(problem)});
    if (pasted) {
        setMode(Mode::Compare);
        m_panels->diagnosisPanel().setOpen(true);
    }
}

Reader LockPage::reader() const
{
    return readerOver(attempt().problem);
}

Film LockPage::film() const
{
    return filmOf(m_solution, viewpoint());
}

QJsonValue LockPage::positionToJson(Step step) const
{
    return m_solution.positionToJson(step);
}

Step LockPage::positionFromJson(const QJsonValue &position) const
{
    return m_solution.positionFromJson(position.toObject());
}

QWidget &LockPage::mainView() const
{
    return m_pictures->view();
}

void LockPage::hint()
{
    Problem fromHere = attempt().problem;
    fromHere.start = attempt().code();
    m_guide.run([fromHere](const Progress &progress) { return shortestPath(fromHere, progress); },
                [this](const QList<Code> &path) {
                    m_wayOn = path;
                    present();
                });
}

void LockPage::restart()
{
    if (attempt().turns() > 0)
        change({attempt().problem});
}

void LockPage::zoom(int direction)
{
    m_pictures->map().zoom(direction);
}

bool LockPage::abortGesture()
{
    return m_padlock->release();
}

void LockPage::refresh()
{
    const Step step = timeline().position();
    const int answer = m_solution.analysis->answer;
    const Scene left = scene();
    const auto right =
        m_solution.rival
            ? std::optional(viewpoint().sceneOf(m_solution, m_solution.rivalFrame(step)))
            : std::nullopt;
    const int transition = left.isPlay ? 0 : timeline().transitionMilliseconds();
    m_pictures->setScenes(left, right, step, transition, isWatching());

    m_pictures->setShowsTools(right && !isPresenting());

    Padlock padlock = padlockOf(left);
    if (left.isPlay) {
        padlock.chosenWheel = m_chosenWheel % padlock.wheels;
        const Neighbours neighbours(attempt().code(), padlock.wheels);
        if (!left.right.isEmpty())
            padlock.hintedTurn =
                int(std::ranges::find(neighbours, left.right.front()) - neighbours.begin());
        m_panels->setGuidance(attempt().tally(answer));
    }
    m_padlock->setPadlock(padlock, left.isPlay || transition > 0);

    const bool reached =
        left.isPlay ? attempt().isOpen()
                    : isWatching() && (left.frame.isOver() || (right && right->frame.isOver()));
    m_panels->show(left, mode(), hidesAnswer() && !reached);
    showAnswer(answerOf(m_solution), reached);
    narrate(left.isPlay ? attempt().narration(answer, m_wayOn) : narration(m_solution, step));
    frame().transport().setCounter(
        Tr::tr("%Ln expanded", nullptr,
               int(std::max(left.frame.popped, right ? right->frame.popped : 0))));
}

void LockPage::solve()
{
    const Strategy strategy = isWatching() ? m_strategy : Strategy::BreadthFirst;
    const auto rival = mode() == Mode::Compare ? std::optional(m_rival) : std::nullopt;
    const bool sameProblem = m_solution && m_solution.problem() == attempt().problem;
    if (m_solution.rival && m_solution.problem().wheels == maxTracedWheels) {
        // Two old traces of a million codes beside two new ones would pass 200 MB.
        const QJsonValue wanted = aim();
        m_solution.rival.reset();
        m_pictures->clearRival();
        timeline().setTrack(m_solution.track(), timeline().position());
        aimAt(wanted);
    }
    solver().run(
        [problem = attempt().problem, strategy, rival,
         earlier = sameProblem ? m_solution : Solution()](const Progress &progress) {
            return solveLock(problem, strategy, rival, progress, earlier);
        },
        [this](const Solution &solution) {
            m_solution = solution;
            m_panels->diagnosis().setCase(solution.problem(), solution.analysis->answer);
            setTrack(solution.track());
        });
}

void LockPage::modeChanged()
{
    // Questions are about the first few layers, which are specks on the whole map.
    const bool closeUp = mode() == Mode::Quiz && attempt().problem.wheels == 4;
    if (std::exchange(m_closeUp, closeUp) != closeUp)
        m_pictures->setCamera(closeUp ? Camera{2, {0.55, 0.55}} : Camera());
    solveOnSameLayer();
}

Question LockPage::question(int number)
{
    return lock::question(*m_solution.trace, number);
}

void LockPage::saveState(QJsonObject &moment) const
{
    const int wheels = attempt().problem.wheels;
    const Camera &camera = m_pictures->map().camera();
    moment["search"] = infoOf(m_strategy).id;
    moment["rival"] = infoOf(m_rival).id;
    moment["view"] = m_pictures->showsTree() ? "tree" : "map";
    moment["language"] = codeLanguages().value(m_panels->code().language());
    if (camera.zoom > 1)
        moment["zoom"] = QJsonArray{camera.zoom, camera.centre.x(), camera.centre.y()};
    if (m_selected)
        moment["selected"] = toText(*m_selected, wheels);
    if (attempt().turns() > 0)
        moment["trail"] = toText(attempt().trail.mid(1), wheels, u" ");
    if (!m_panels->diagnosis().printed().isEmpty())
        moment["printed"] = m_panels->diagnosis().printed();
}

void LockPage::restoreState(const QJsonObject &moment)
{
    const int wheels = attempt().problem.wheels;
    const Strategy strategy = strategyWithId(moment["search"].toString(), Strategy::BreadthFirst);
    setSearches(isMistake(strategy) ? Strategy::BreadthFirst : strategy,
                strategyWithId(moment["rival"].toString(), Strategy::Bidirectional));
    m_pictures->setShowsTree(moment["view"].toString() == u"tree");
    m_panels->code().setLanguage(int(codeLanguages().indexOf(moment["language"].toString())));
    m_panels->diagnosis().setPrinted(moment["printed"].toString().left(20));
    const QJsonValue zoom = moment["zoom"];
    m_pictures->setCamera({zoom[0].toDouble(1), {zoom[1].toDouble(0.5), zoom[2].toDouble(0.5)}});
    if (const auto selected = readCode(moment["selected"].toString(), wheels))
        m_selected = *selected;
    if (const auto trail = readCodes(moment["trail"].toString(), wheels))
        setAttempt(Attempt::following(attempt().problem, *trail));
}

void LockPage::explainAnswer()
{
    select(attempt().problem.target);
}

void LockPage::select(Code code)
{
    if (!isWatching() || code >= codeCount(attempt().problem.wheels))
        return;
    m_selected = code;
    present();
    frame().panels().reveal(&m_panels->whyPanel());
}

void LockPage::setSearches(Strategy strategy, Strategy rival)
{
    m_strategy = strategy;
    m_rival = rival;
    m_search->setCurrentIndex(int(strategy));
    m_pictures->setRival(rival);
    aimAt({});
    solve();
}

void LockPage::solveOnSameLayer()
{
    const QJsonObject position = aim().toObject();
    if (position.contains(u"layer") && (!m_solution || m_solution.problem() != attempt().problem))
        aimAt(QJsonObject{{"layer", position["layer"]}});
    else
        aimAt(position);
    solve();
}

Viewpoint LockPage::viewpoint() const
{
    Viewpoint view{m_pictures->showsTree() && isWatching(), m_pictures->map().camera()};
    // Until the new solution arrives, what belongs to the new problem cannot be drawn.
    const bool current = m_solution.problem() == attempt().problem;
    if (mode() == Mode::Play)
        view.trail = current ? attempt().trail : QList{m_solution.problem().start};
    if (current && isWatching() && m_panels->whyPanel().isOpen()) {
        view.selected = m_selected;
        view.explains = m_selected == attempt().problem.target &&
                        (!hidesAnswer() || m_solution.frame(timeline().position()).isOver());
    }
    return view;
}

Scene LockPage::scene() const
{
    Scene scene = viewpoint().sceneOf(m_solution, m_solution.frame(timeline().position()));
    const QuizBar &quiz = frame().quiz();
    if (scene.isPlay && m_wayOn && m_solution.problem() == attempt().problem)
        scene.right = m_wayOn->mid(1, 1);
    if (mode() == Mode::Quiz && quiz.isOpen() && quiz.question().onPicture) {
        scene.path.clear();
        scene.current.reset();
        for (const int code : quiz.picked())
            (quiz.question().options[code].right ? scene.right : scene.wrong).append(Code(code));
    }
    return scene;
}

} // namespace lockstep::lock
