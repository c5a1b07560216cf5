#include "ui/jigsaw/jigsawpage.h"

#include "solvers/core/tr.h"
#include "ui/jigsaw/jigsawfilm.h"
#include "ui/jigsaw/narration.h"
#include "ui/jigsaw/quiz.h"
#include "ui/jigsaw/sidepanels.h"
#include "ui/widgets/controls.h"

#include <QJsonArray>

namespace lockstep::jigsaw {

JigsawPage::JigsawPage(const Puzzle &puzzle)
    : PageOf(puzzle, {Mode::Play, Mode::Watch, Mode::Quiz},
             {{"try", Tr::tr("Try")}, {"piece", Tr::tr("Piece")}, {"chain", Tr::tr("Chain")}}),
      m_view(new BoardView), m_panels(new SidePanels(frame()))
{
    timeline().setUnit(0);
    frame().pictureArea()->addWidget(m_view);
    addControls();
    follow(m_counter);
    follow(m_guide);

    connect(m_view, &BoardView::boardWanted, this, &JigsawPage::play);
    connect(m_view, &BoardView::previewChanged, this, &JigsawPage::narrateNow);
    // Counting follows whatever is shown, and only once the learner has asked for the answer.
    connect(this, &Page::changed, this, &JigsawPage::countStillPossible);
    connect(m_panels, &SidePanels::chainChosen, this, [this](const Chain &chain) {
        if (!isSolved())
            return;
        if (mode() != Mode::Play)
            setMode(Mode::Play);
        setBoard(attempt().board.laid(chain));
    });
}

void JigsawPage::openProblem(const std::any &problem)
{
    startWith({std::any_cast<Problem>(problem)});
}

Film JigsawPage::film() const
{
    return isWatching() ? filmOf(m_solution.value()) : stillOf(scene());
}

QJsonValue JigsawPage::positionToJson(Step step) const
{
    return m_solution.value().positionToJson(step);
}

Step JigsawPage::positionFromJson(const QJsonValue &position) const
{
    return m_solution.value().positionFromJson(position.toObject());
}

void JigsawPage::refresh()
{
    const Solution &solution = m_solution.value();
    const Step step = timeline().position();
    const Scene shown = scene();
    const bool jumps = !shown.isPlay && timeline().transitionMilliseconds() == 0;
    m_view->setScene(shown, jumps ? BoardView::Motion::None : m_motion);
    narrateNow();
    // A board can be played while its count is still on the way.
    if (!isSolved())
        return;

    const Count &total = solution.table.total();
    const bool reached =
        shown.isPlay ? total > 0 && total == attempt().found->size() : step == solution.last();
    m_panels->show(solution, step, mode(), hidesAnswer() && !reached, *attempt().found,
                   shown.board.placement());
    Answer answer = answerOf(solution);
    if (shown.isPlay && total > 0)
        answer.detail =
            stillPossible(m_counted == shown.board.placement() ? m_stillPossible : std::nullopt);
    showAnswer(answer, reached);
    const Event *event = solution.eventAt(std::min(step, solution.last() - 1));
    frame().transport().setCounter(Tr::tr("%Ln tried", nullptr, event ? int(event->tries) : 0));
}

void JigsawPage::solve()
{
    solver().run([problem = attempt().problem](
                     const Progress &progress) { return solveJigsaw(problem, progress); },
                 [this](const Solution &solution) {
                     m_solution = solution;
                     setTrack(solution.track());
                 });
    present();
}

Question JigsawPage::question(int number)
{
    return jigsaw::question(m_solution.value(), number);
}

void JigsawPage::saveState(QJsonObject &moment) const
{
    const Board &board = attempt().board;
    Placement tray(board.size());
    for (int piece = 0; piece < board.size(); ++piece)
        tray[board.pieces[piece].home] = {piece, board.pieces[piece].turn};
    moment["tray"] = placementToText(tray);
    moment["row"] = placementToText(board.placement());
    QJsonArray found;
    for (const Chain &chain : std::as_const(*attempt().found))
        found.append(placementToText(chain));
    if (!found.isEmpty())
        moment["found"] = found;
}

void JigsawPage::restoreState(const QJsonObject &moment)
{
    Attempt next{attempt().problem};
    const int size = next.problem.size();
    const auto placement = [size](const QJsonValue &text) {
        return placementFromText(text.toString(), size).value_or(Placement(size));
    };
    if (const Placement tray = placement(moment["tray"]); !tray.contains(Slot())) {
        for (int home = 0; home < size; ++home)
            next.board.pieces[tray[home].piece] = {Board::inTray, tray[home].turn, home};
    }
    next.board = next.board.laid(placement(moment["row"]));
    const QJsonArray found = moment["found"].toArray();
    QSet<QString> listed;
    for (const auto &text : found) {
        const Chain chain = placement(text);
        if (isChain(next.problem, chain) && !listed.contains(placementToText(chain))) {
            listed.insert(placementToText(chain));
            next.found->append(chain);
        }
    }
    setAttempt(next);
}

Scene JigsawPage::scene() const
{
    if (mode() != Mode::Play)
        return m_solution.value().sceneAt(timeline().position());
    return {.problem = attempt().problem,
            .board = attempt().board,
            .spotlit = m_spotlit,
            .isPlay = true};
}

void JigsawPage::narrateNow()
{
    const auto inHand = m_view->pieceInHand();
    if (mode() == Mode::Play)
        narrate(m_remark.isEmpty() || inHand ? playNarration(m_view->preview(), inHand) : m_remark);
    else if (m_solution)
        narrate(narration(*m_solution, timeline().position()));
}

} // namespace lockstep::jigsaw
