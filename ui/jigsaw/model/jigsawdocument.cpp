#include "ui/jigsaw/model/jigsawdocument.h"

#include "solvers/core/tr.h"
#include "solvers/jigsaw/generator.h"
#include "solvers/jigsaw/judge.h"
#include "ui/jigsaw/model/narration.h"
#include "ui/jigsaw/model/outline.h"
#include "ui/jigsaw/model/playnarration.h"
#include "ui/jigsaw/model/quiz.h"
#include "ui/jigsaw/model/searchtree.h"

namespace lockstep::jigsaw {

JigsawDocument::JigsawDocument() : DocumentOf(jigsaw::judge, jigsawOutline)
{
    follow(m_counter);
    connect(this, &Document::edited, this, [this] {
        m_remark = nullptr;
        m_counter.discard();
        m_stillPossible.reset();
    });
    // Counting follows whatever is shown, and only once the learner has asked for the answer.
    connect(this, &Document::changed, this, &JigsawDocument::countStillPossible);
    connect(&timeline(), &Timeline::moved, this, [this] {
        const Step step = timeline().position();
        if (isSolved() && std::exchange(m_pickedAt, step).value_or(step) != step)
            m_pick = {};
    });
}

MatScene JigsawDocument::matScene() const
{
    return {attempt().problem, attempt().mat, givenHint(), m_showsFits, m_isEditing};
}

void JigsawDocument::lay(const Placement &row)
{
    if (mode() != Mode::Play)
        setMode(Mode::Play);
    change(attempt().laidOut(attempt().dealt.laid(row)));
}

void JigsawDocument::play(const Mat &mat)
{
    Attempt next = attempt();
    const Chain before = std::exchange(next.mat, mat).chain(next.problem);
    change(next);
    if (const Chain chain = mat.chain(next.problem); !chain.isEmpty() && chain != before)
        noteChain(chain, before);
}

void JigsawDocument::noteChain(const Chain &chain, const Chain &before)
{
    QList<Chain> &found = *attempt().found;
    const bool isHalfTurn = before == halfTurned(chain);
    if (const qsizetype index = found.indexOf(chain); index >= 0)
        return remark([index] {
            return Tr::tr("A chain, but you have it already: it is your number %1.").arg(index + 1);
        });
    // The half-turn of a chain that was merely shown is no find of the learner's either.
    if (isHalfTurn && !found.contains(before))
        return remark([] {
            return Tr::tr("Every join still holds, so this is a chain too. It was shown to you, so "
                          "it does not join your chains.");
        });
    found.append(chain);
    remark([this, isHalfTurn] {
        if (isHalfTurn && !(isSolved() && isReached()))
            return Tr::tr("Every join still holds, but the pieces stand in other places or turns, "
                          "so this counts as another chain.");
        return congratulation(int(attempt().found->size()),
                              !isSolved() || isAnswerHidden()
                                  ? std::nullopt
                                  : std::optional(solution().table.total()));
    });
    emit chainFound();
}

void JigsawDocument::place(int piece)
{
    emit interrupted();
    const Mat &mat = attempt().mat;
    Hand hand(attempt().problem, mat, piece, false);
    const Advice advice = givenHint().value_or(Advice());
    if (advice.kind == Advice::Join && turnsOf(hand.held().row).contains(advice.moved)) {
        // A row that began in the tray would have to push the loose pieces out of its way.
        const Run first{mat.slotOf(advice.beside)};
        const Mat rest = mat.hasRow()
                             ? hand.rest()
                             : hand.rest().without(first).dropped({first, mat.packing().start()});
        return play(rest.joined(advice.moved, {advice.beside, advice.onLeft}));
    }
    if (advice.kind == Advice::TurnRound)
        return turnWholeRow();
    if (advice.subject().piece == piece)
        return play(advice.kind == Advice::Turn ? mat.turned(piece, 1) : mat.freed(piece));
    if (mat.hasRow() && mat.leading().indexOf(piece) >= 0 &&
        hand.held().row == mat.runs(attempt().problem).constFirst())
        return remark([piece] { return Tr::tr("%1 is in the row already.").arg(letterOf(piece)); });
    if (hand.fitToRow())
        return play(hand.outcome());
    remark([piece] {
        return Tr::tr("%1 joins neither end of the row, however it is turned.")
            .arg(letterOf(piece));
    });
}

void JigsawDocument::turnWholeRow(std::optional<int> piece)
{
    emit interrupted();
    const Mat &mat = attempt().mat;
    play(mat.turnedRound(
        piece && mat.stripOf(*piece).length() > 1 ? *piece : mat.leading().row.front().piece));
}

void JigsawDocument::shuffle()
{
    Random random(QRandomGenerator::global()->generate());
    change(attempt().laidOut(attempt().dealt.shuffled(random)));
}

void JigsawDocument::finishRow()
{
    emit interrupted();
    m_guide.run(
        [problem = attempt().problem, runs = attempt().mat.runs(attempt().problem),
         found = *attempt().found](const Progress &progress) {
            // It keeps the learner's runs if it can, and shows a new chain if there is one.
            const auto chain = finish(problem, runs, found, progress);
            return chain && chain->isEmpty() ? finish(problem, runs, {}, progress) : chain;
        },
        [this](const Chain &chain) {
            if (!chain.isEmpty())
                return change(attempt().laidOut(attempt().dealt.laid(chain)));
            remark([] { return Tr::tr("No row of all the pieces joins."); });
        });
}

void JigsawDocument::setShowsFits(bool shows)
{
    m_showsFits = shows;
    emit changed();
}

void JigsawDocument::deal(int pieces)
{
    emit interrupted();
    setEditing(false);
    m_guide.run(
        [pieces, seed = QRandomGenerator::global()->generate()](const Progress &progress) {
            // Few chains make a better puzzle, but past a dozen pieces there are always many.
            const Request request{.pieces = pieces, .hard = pieces <= 12};
            return std::optional(*generate(request, seed, progress));
        },
        [this](const Problem &problem) { openCases(*judge().read(toText(problem), {})); });
}

void JigsawDocument::setEditing(bool editing)
{
    emit interrupted();
    if (editing && mode() != Mode::Play)
        setMode(Mode::Play);
    m_isEditing = editing;
    m_remark = nullptr;
    emit changed();
}

void JigsawDocument::changeEdge(int piece, int side, int step)
{
    Problem problem = attempt().problem;
    quint8 &edge = problem.pieces[piece].edges[(side - attempt().mat.slotOf(piece).turn) & 3];
    edge = quint8((edge - 1 + step + edgeKinds) % edgeKinds + 1);
    change({problem, attempt().dealt, attempt().mat});
}

void JigsawDocument::changeSize(int step)
{
    Problem problem = attempt().problem;
    if (problem.size() + step < 1 || problem.size() + step > maxPieces)
        return;
    if (step > 0)
        problem.pieces.append(Piece{{1, 2, 3, quint8(partnerOf(problem.pieces.back().right()))}});
    else
        problem.pieces.removeLast();
    change(Attempt::with(problem));
}

void JigsawDocument::setView(View view)
{
    m_view = view;
    followView();
    emit changed();
}

void JigsawDocument::modeChanged()
{
    m_isEditing = false;
    m_pick = {};
    followView();
}

void JigsawDocument::followView()
{
    if (!isSolved()) {
        // The job that is under way has the old view.
        if (solver().isRunning())
            solve();
        return;
    }
    if ((view() == View::Table) == solution().filling.has_value())
        return;
    const bool atEnd = timeline().position() == timeline().track().last;
    timeline().setPlaying(false);
    m_pick = {};
    m_solution->filling =
        view() == View::Table ? std::optional(Filling(solution().table)) : std::nullopt;
    const Track track = solution().track();
    timeline().setTrack(track, atEnd ? track.last : 0);
}

Pick JigsawDocument::pick() const
{
    const Step step = timeline().position();
    if (!isSolved() || !isWatching() || m_pickedAt.value_or(step) != step)
        return {};
    // A lesson may name one that the run has not come to.
    const auto &filling = solution().filling;
    const bool exists = filling
                            ? m_pick.cell && filling->isFilled(*m_pick.cell, step)
                            : m_pick.node && SearchTree(solution(), step).stateOf(*m_pick.node) !=
                                                 SearchTree::Unborn;
    return exists ? m_pick : Pick();
}

void JigsawDocument::setPick(const Pick &pick)
{
    if (!isSolved() || !isWatching())
        return;
    timeline().setPlaying(false);
    const auto &filling = solution().filling;
    if (filling && pick.cell && !filling->isFilled(*pick.cell, timeline().position()))
        timeline().seek(filling->endOf(pick.cell->layer()));
    m_pick = pick;
    m_pickedAt = timeline().position();
    emit changed();
}

void JigsawDocument::movePick(QPoint direction)
{
    if (!isSolved())
        return;
    const Step step = timeline().position();
    const Pick from = pick();
    if (const auto &filling = solution().filling) {
        const Cell cell = from.cell.value_or(step == 0 ? Cell{1, 1} : filling->cellAt(step));
        return setPick({.cell = filling->beside(cell, from.cell ? direction : QPoint())});
    }
    const SearchTree tree(solution(), step);
    setPick({from.node ? tree.beside(*from.node, direction) : tree.path()});
}

Scene JigsawDocument::scene() const
{
    if (const auto node = pick().node)
        return {solution().problem(), Board::fresh(solution().problem().size()).laid(*node)};
    return solution().sceneAt(solution().filling ? 0 : timeline().position());
}

Answer JigsawDocument::answer() const
{
    Answer answer = answerOf(solution());
    if (mode() == Mode::Play && solution().table.total() > 0)
        answer.detail = stillPossible(m_stillPossible);
    return answer;
}

QString JigsawDocument::counter() const
{
    const Step step = timeline().position();
    if (const auto &filling = solution().filling)
        return Tr::tr("Layer %1 of %2")
            .arg(filling->cellAt(step).layer())
            .arg(solution().problem().size());
    const Event *event = solution().eventAt(std::min(step, solution().last() - 1));
    return Tr::tr("%Ln tried", nullptr, event ? int(event->tries) : 0);
}

QString JigsawDocument::describe(const Report &report) const
{
    // A hint's job counts runs, not pieces.
    return isSolved() || report.layer == 0
               ? QString()
               : Tr::tr("Counting rows of %n piece(s)", nullptr, int(report.layer));
}

JigsawDocument::Job JigsawDocument::job()
{
    return [problem = attempt().problem, view = view()](const Progress &progress) {
        auto solution = solveJigsaw(problem, progress);
        if (solution && view == View::Table)
            solution->filling.emplace(solution->table);
        return solution;
    };
}

QJsonObject JigsawDocument::problemChanged(const Problem &)
{
    m_pick = {};
    return {};
}

QString JigsawDocument::narration() const
{
    if (mode() == Mode::Play)
        return m_remark ? m_remark() : jigsaw::narration(matScene());
    return jigsaw::narration(solution(), timeline().position(), pick());
}

bool JigsawDocument::isReached() const
{
    const Count &total = solution().table.total();
    return mode() == Mode::Play ? total > 0 && total == attempt().found->size()
                                : timeline().position() == timeline().track().last;
}

Question JigsawDocument::question(int number) const
{
    return jigsaw::question(solution(), number);
}

QList<Question> JigsawDocument::questionsAt(Step step) const
{
    return stepQuestions(solution(), step);
}

void JigsawDocument::saveSetup(QJsonObject &moment) const
{
    if (!m_showsFits)
        moment["showsFits"] = false;
    if (m_view != View::Board)
        moment["view"] = viewIds()[int(m_view)];
    if (m_pick.cell && m_pick.cell->edge > 0)
        moment["selected"] = cellToText(*m_pick.cell);
    else if (m_pick.node && !m_pick.node->isEmpty())
        moment["selected"] = placementToText(*m_pick.node);
}

void JigsawDocument::loadSetup(const QJsonObject &moment)
{
    const Problem &problem = attempt().problem;
    m_isEditing = false;
    m_showsFits = moment["showsFits"].toBool(true);
    m_view = View(std::max<qsizetype>(0, viewIds().indexOf(moment["view"].toString())));
    m_pickedAt.reset();
    m_pick = {};
    const QString selected = moment["selected"].toString();
    Placement row = placementFromText(selected, problem.size()).value_or(Placement());
    row.removeAll(Slot());
    const auto breaks = [&](Slot left, Slot right) {
        return !joins(problem.pieceIn(left), problem.pieceIn(right));
    };
    if (m_view == View::Table)
        m_pick.cell = cellFromText(selected, problem.size());
    else if (!row.isEmpty() && std::ranges::adjacent_find(row, breaks) == row.end())
        m_pick.node = row;
}

void JigsawDocument::remark(const std::function<QString()> &sentence)
{
    m_remark = sentence;
    emit changed();
}

void JigsawDocument::countStillPossible()
{
    if (mode() != Mode::Play || !isSolved() || isAnswerHidden() || m_stillPossible ||
        m_counter.isRunning())
        return;
    const Problem &problem = attempt().problem;
    m_counter.run(std::bind_front(countKeeping, problem, attempt().mat.runs(problem)),
                  [this](const Count &count) {
                      m_stillPossible = count;
                      emit changed();
                  });
}

} // namespace lockstep::jigsaw
