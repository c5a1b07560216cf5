#include "ui/lock/model/lockdocument.h"

#include "solvers/core/text.h"
#include "solvers/core/tr.h"
#include "solvers/lock/judge.h"
#include "solvers/lock/reader.h"
#include "ui/document/checkup.h"
#include "ui/lock/model/labels.h"
#include "ui/lock/model/listings.h"
#include "ui/lock/model/narration.h"
#include "ui/lock/model/quiz.h"
#include "ui/lock/model/stepquestions.h"
#include "ui/lock/model/strategies.h"

namespace lockstep::lock {

/// A shortest path is found by stepping through those before it.
constexpr int mostWays = 10'000;

LockDocument::LockDocument() : DocumentOf(lock::judge, lock::outline)
{
    follow(m_diagnoser);
    follow(m_mapper.runner());
    connect(&solver(), &SolverRunner::started, this, [this] { m_mapper.forget(); });
    connect(&timeline(), &Timeline::moved, this, [this] { m_mapper.stop(); });
    connect(&checkup(), &Checkup::changed, this, [this] {
        // The search on the right, and the map, must not outlive the finding that they belong to.
        if (m_mapper.map() && !canMapAnswers())
            m_mapper.forget();
        if (isSolved() && solution().rival && !solution().rival->strategy && !posesFailure())
            solve();
    });
    connect(this, &Document::edited, this, [this] { m_pointed.reset(); });
    connect(&solver(), &SolverRunner::finished, this, &LockDocument::findSymptoms);
    connect(&timeline(), &Timeline::changed, this, [this] {
        // The lines that are stepped through are those of the code. A slide keeps its own panels.
        if (std::exchange(m_unit, timeline().unit()) != 0 && m_unit == 0 && isSolved())
            openPanel("code");
    });
}

void LockDocument::setCamera(const Camera &camera)
{
    if (std::exchange(m_setup.camera, camera).unfolds != camera.unfolds)
        emit changed();
}

void LockDocument::setSearches(Strategy strategy, Strategy rival)
{
    m_setup.strategy = strategy;
    m_setup.rival = rival;
    solveFrom({});
}

void LockDocument::compareWith(Strategy rival, Order order)
{
    m_setup.order = order;
    m_setup.suspects = mode() == Mode::Check;
    // A mistake runs beside the search that it is a mistake of.
    setSearches(isMistake(rival) ? Strategy::BreadthFirst : m_setup.strategy, rival);
    if (isMistake(rival) && mode() == Mode::Compare)
        openPanel("code");
}

void LockDocument::goToFirstDifference()
{
    if (isSolved() && solution().rival && !solution().rival->strategy) {
        setMapsAnswers(false);
        timeline().seek(solution().faultStep());
    } else if (const auto step = isSolved() ? solution().firstDifference() : std::nullopt)
        timeline().seek(*step);
    else if (isSolved())
        post({Tone::Done, Tr::tr("On this lock the two searches do exactly the same.")});
}

bool LockDocument::canMapAnswers() const
{
    return mode() == Mode::Check && !m_setup.suspects && checkup().program() && posesFailure() &&
           !checkup().finding()->passesAlone;
}

void LockDocument::setMapsAnswers(bool maps)
{
    timeline().setPlaying(false);
    if (maps && isSolved() && canMapAnswers())
        m_mapper.start(checkup().program(), attempt().problem);
    else
        m_mapper.stop();
}

void LockDocument::select(Code code)
{
    if (!isWatching() || code >= codeCount(attempt().problem.wheels))
        return;
    m_setup.selected = code;
    m_setup.way = 0;
    openPanel("why");
}

void LockDocument::stepWay(int direction)
{
    if (!isSolved() || !viewpoint().explains)
        return select(attempt().problem.target);
    const auto ways = int(std::clamp<Count>(solution().analysis->shortestPaths, 1, mostWays));
    choose(&Setup::way, (m_setup.way + ways + direction) % ways);
}

void LockDocument::toggleDeadEnd(Code code)
{
    // The step holds only the difference, since the list can be megabytes long.
    const qsizetype place = attempt().problem.deadEnds.indexOf(code);
    const auto toggled = [this, code, place] {
        Problem problem = attempt().problem;
        if (problem.deadEnds.removeAll(code) == 0)
            problem.deadEnds.insert(place < 0 ? problem.deadEnds.size() : place, code);
        return problem;
    };
    undoStack().push(new Edit(
        [this, toggled, trail = attempt().trail] {
            setAttempt({toggled(), trail});
        },
        [this, toggled] { setAttempt({toggled()}); }));
}

void LockDocument::click(Code code)
{
    // While a lock of another size is being solved, the map still shows the old one.
    if (!hasSolution() || solution().problem().wheels != attempt().problem.wheels)
        return;
    if (mapsAnswers())
        return;
    if (pointsOnly()) {
        m_pointed = m_pointed == code ? std::nullopt : std::optional(code);
        emit changed();
        return;
    }
    if (isWatching())
        toggleDeadEnd(code);
    else if (mode() == Mode::Play && attempt().allows(code))
        change({attempt().problem, attempt().trail + QList{code}});
    else if (mode() == Mode::Quiz && quiz().question().onPicture)
        quiz().pick(int(code));
}

void LockDocument::turn(int turn)
{
    if (mode() == Mode::Play && turn < 2 * attempt().problem.wheels)
        click(Neighbours(attempt().code(), attempt().problem.wheels)[turn]);
    chooseWheel(turn / 2);
}

void LockDocument::chooseWheel(int wheel)
{
    m_chosenWheel = wheel;
    emit changed();
}

Viewpoint LockDocument::viewpoint() const
{
    Viewpoint view{m_setup.tree && isWatching(), m_setup.camera};
    // Until the new solution arrives, what belongs to the new problem cannot be drawn.
    const bool current = solution().problem() == attempt().problem;
    if (mode() == Mode::Play)
        view.trail = current ? attempt().trail : QList{solution().problem().start};
    if (mapsAnswers())
        return {.camera = m_setup.camera, .answers = m_mapper.map()};
    if (current && isWatching() && panels().contains(u"why")) {
        view.selected = m_setup.selected;
        view.way = m_setup.way;
        view.explains = m_setup.selected == attempt().problem.target &&
                        (!hidesAnswer() || solution().frame(timeline().position()).isOver());
    }
    if (current && pointsOnly())
        view.pointed = m_pointed;
    return view;
}

std::array<Scene, 2> LockDocument::scenes() const
{
    std::array sides = viewpoint().sidesOf(solution(), timeline().position());
    Scene &scene = sides[0];
    if (scene.isPlay && givenHint() && solution().problem() == attempt().problem)
        scene.right = givenHint()->mid(1, 1);
    if (mode() == Mode::Quiz && scene.frame.expansion && scene.frame.phase != Phase::OpenLayer) {
        // The question is about one code's neighbours, whose names should be readable.
        scene.fold = Fold(solution().problem().wheels);
        scene.fold.open(scene.frame.code(), 1);
        scene.path.clear();
    }
    if (quiz().isOpen() && quiz().question().onPicture) {
        scene.current.reset();
        for (const int code : quiz().picked())
            (quiz().question().options[code].right ? scene.right : scene.wrong).append(Code(code));
    }
    return sides;
}

Diagnosis LockDocument::diagnosis() const
{
    return diagnose(m_setup.printed, *solution().analysis, m_symptoms);
}

Document::Reader LockDocument::reader() const
{
    // A lone list or code fills its place in the present problem.
    return [problem = attempt().problem](const QString &text) {
        Result<Cases> whole = lock::judge.read(text, {});
        if (whole)
            return whole;
        const auto codes = readCodes(text, problem.wheels);
        const bool bracketed = text.contains(u'[') || text.contains(u'【');
        if (!codes || (codes->isEmpty() && !bracketed))
            return whole;
        Problem filled = problem;
        if (codes->size() == 1 && !bracketed)
            filled.target = codes->front();
        else
            filled.deadEnds = *codes;
        return lock::judge.read(toText(filled), {});
    };
}

Answer LockDocument::answer() const
{
    return answerOf(solution());
}

QString LockDocument::counter() const
{
    const Step step = timeline().position();
    const Index rival = solution().rival ? solution().rivalFrame(step).popped : 0;
    return Tr::tr("%Ln expanded", nullptr, int(std::max(solution().frame(step).popped, rival)));
}

QString LockDocument::describe(const Report &report) const
{
    // The number of layers is the answer.
    if (report.states == 0 || hidesAnswer())
        return {};
    return Tr::tr("Layer %1 · %Ln combination(s)", nullptr, int(report.states))
        .arg(grouped(report.layer));
}

LockDocument::Job LockDocument::job()
{
    const bool sameProblem = m_solution && m_solution->problem() == attempt().problem;
    if (!sameProblem) {
        m_diagnoser.discard();
        m_symptoms.reset();
    }
    const bool checks = mode() == Mode::Check;
    const bool hasRival = mode() == Mode::Compare || (checks && m_setup.suspects);
    return
        [problem = attempt().problem,
         strategy = isWatching() && !checks ? m_setup.strategy : Strategy::BreadthFirst,
         rival = hasRival ? std::optional(m_setup.rival) : std::nullopt, order = m_setup.order,
         failure = checks && !hasRival && posesFailure() ? checkup().finding()->failure : Failure(),
         earlier = sameProblem ? *m_solution : Solution()](const Progress &progress) {
            const auto solution = solveLock(problem, strategy, rival, progress, earlier, order);
            return solution ? std::optional(withRecording(*solution, failure)) : std::nullopt;
        };
}

QJsonObject LockDocument::problemChanged(const Problem &before)
{
    if (before.wheels != attempt().problem.wheels) {
        m_setup.selected.reset();
        m_setup.camera = {};
    }
    m_setup.way = 0;
    const QJsonObject now = position();
    return now.contains(u"layer") ? QJsonObject{{"layer", now["layer"]}} : now;
}

QString LockDocument::narration() const
{
    if (mapsAnswers())
        return m_mapper.map()->narration(*solution().analysis);
    return mode() == Mode::Play ? attempt().narration(solution().analysis->answer, givenHint())
                                : lock::narration(solution(), timeline().position());
}

bool LockDocument::isReached() const
{
    const Step step = timeline().position();
    if (!isWatching())
        return mode() == Mode::Play && attempt().isOpen();
    return solution().frame(step).isOver() ||
           (solution().rival && solution().rivalFrame(step).isOver());
}

Question LockDocument::question(int number) const
{
    return lock::question(*solution().trace, number);
}

QList<Question> LockDocument::questionsAt(Step step) const
{
    const Viewpoint view = viewpoint();
    return stepQuestions(solution(), step, view.pointed ? view.pointed : view.selected);
}

void LockDocument::saveSetup(QJsonObject &moment) const
{
    const Camera &camera = m_setup.camera;
    moment["search"] = infoOf(m_setup.strategy).id;
    moment["rival"] = infoOf(m_setup.rival).id;
    moment["view"] = m_setup.tree ? "tree" : "map";
    moment["language"] = codeLanguages().value(m_setup.language);
    if (m_setup.way > 0)
        moment["way"] = m_setup.way;
    if (camera.unfolds)
        moment["zoom"] = QJsonArray{camera.zoom, camera.centre.x(), camera.centre.y()};
    if (m_setup.selected)
        moment["selected"] = toText(*m_setup.selected, attempt().problem.wheels);
    if (!m_setup.printed.isEmpty())
        moment["printed"] = m_setup.printed;
    if (m_setup.suspects && mode() == Mode::Check)
        moment["suspect"] = true;
    QJsonArray order;
    if (m_setup.order.downFirst)
        order.append("down-first");
    if (m_setup.order.fromRight)
        order.append("from-right");
    if (!order.isEmpty())
        moment["order"] = order;
}

void LockDocument::loadSetup(const QJsonObject &moment)
{
    const Strategy strategy = strategyWithId(moment["search"].toString(), Strategy::BreadthFirst);
    const QJsonValue zoom = moment["zoom"];
    const auto selected = readCode(moment["selected"].toString(), attempt().problem.wheels);
    m_setup = {
        isMistake(strategy) ? Strategy::BreadthFirst : strategy,
        strategyWithId(moment["rival"].toString(), Strategy::Bidirectional),
        moment["view"].toString() == u"tree",
        {zoom[0].toDouble(1), {zoom[1].toDouble(0.5), zoom[2].toDouble(0.5)}, zoom.isArray()},
        selected ? std::optional(*selected) : std::nullopt,
        std::clamp(moment["way"].toInt(), 0, mostWays - 1),
        std::max(0, int(codeLanguages().indexOf(moment["language"].toString()))),
        moment["printed"].toString().left(20),
        moment["suspect"].toBool(),
        {moment["order"].toArray().contains("down-first"),
         moment["order"].toArray().contains("from-right")}};
}

QJsonObject LockDocument::migrated(const QJsonObject &stored) const
{
    // "My program printed…" was a panel of Compare.
    QJsonObject moment = stored;
    QStringList panels = stored["panels"].toVariant().toStringList();
    if (panels.removeAll("diagnosis") == 0)
        return stored;
    moment["panels"] = QJsonArray::fromStringList(panels);
    if (stored["mode"] == idOf(Mode::Compare)) {
        moment["mode"] = idOf(Mode::Check);
        moment["suspect"] = true;
    }
    return moment;
}

void LockDocument::caseChosen()
{
    if (posesFailure() && std::exchange(m_setup.suspects, false))
        solveFrom({});
    m_setup.selected.reset();
    m_setup.camera = {};
    m_setup.printed = cases().origins[book().index()].printed;
    if (!m_setup.printed.isEmpty() && m_setup.printed != cases().origins[book().index()].stated) {
        setMode(Mode::Check);
    }
}

void LockDocument::findSymptoms()
{
    if (!isSolved() || m_diagnoser.isRunning() || !diagnosis().needsSymptoms)
        return;
    m_diagnoser.run([problem = attempt().problem](
                        const Progress &progress) { return symptoms(problem, progress); },
                    [this](const QList<Symptom> &found) {
                        m_symptoms = found;
                        emit changed();
                    });
}

} // namespace lockstep::lock
