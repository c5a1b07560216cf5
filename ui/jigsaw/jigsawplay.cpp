#include "solvers/core/tr.h"
#include "solvers/jigsaw/counter.h"
#include "solvers/jigsaw/reader.h"
#include "ui/jigsaw/jigsawpage.h"
#include "ui/jigsaw/narration.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"

#include <QAction>
#include <QScopedValueRollback>

namespace lockstep::jigsaw {

void JigsawPage::hint()
{
    abortGesture();
    m_guide.run(
        [problem = attempt().problem, row = attempt().board.placement(), found = *attempt().found](
            const Progress &progress) { return jigsaw::hint(problem, row, found, progress); },
        [this](const Hint &hint) {
            m_remark = narration(hint, attempt().problem);
            if (hint.kind == Hint::Place || hint.kind == Hint::TakeBack)
                m_spotlit = hint.slot.piece;
            present();
        });
}

void JigsawPage::restart()
{
    setBoard(Board::fresh(attempt().problem.size()));
}

void JigsawPage::addControls()
{
    m_pieces = fields().add(
        Field::LongList, "pieces", Tr::tr("Pieces (top, right, bottom, left)"),
        [this](const QString &text) -> Status {
            const auto cases = read(text);
            // In this field, a line break only separates pieces.
            const auto joined = cases ? cases : read(text.simplified());
            if (!joined)
                return cases.error();
            if (joined->size() > 1)
                return Error{Tr::tr("This field takes one case. Paste several outside it.")};
            if (joined->front() != attempt().problem)
                change({joined->front()}, 0);
            return Done{};
        });
    m_lookAlikes = new Label(
        Label::Muted, Tr::tr("Some pieces are twins or symmetric, so some chains look alike."));
    m_lookAlikes->setObjectName("lookAlikes");
    frame().problemArea()->addWidget(m_pieces);
    frame().problemArea()->addWidget(m_lookAlikes);

    const auto shuffle = [this] {
        Random random(QRandomGenerator::global()->generate());
        setBoard(attempt().board.shuffled(random));
    };
    restartButton().setText(Tr::tr("Reset"));
    QBoxLayout *bar = frame().playArea();
    const auto offer = [&](const QString &text, const char *name, Qt::Key key,
                           const std::function<void()> &run) {
        bar->addWidget(
            button(text, name, addCommand(text, key, {Mode::Play}, run), &QAction::trigger));
    };
    addCommand(Tr::tr("Turn the piece clockwise"), Qt::Key_R, {Mode::Play},
               [this] { m_view->turn(1); });
    addCommand(Tr::tr("Turn the piece anticlockwise"), Qt::SHIFT | Qt::Key_R, {Mode::Play},
               [this] { m_view->turn(-1); });
    offer(Tr::tr("Solve"), "solve", Qt::Key_V, [this] { finishRow(); });
    offer(Tr::tr("Shuffle"), "shuffle", Qt::Key_S, shuffle);
    offer(Tr::tr("Turn the whole row"), "turnRow", Qt::Key_T, [this] { turnWholeRow(); });
    auto *tip = new FittedLabel(0.93, 2.4, QFont::Normal);
    tip->setSentence(Tr::tr("Wheel, right click or R turns a piece"));
    tip->setForegroundRole(QPalette::PlaceholderText);
    tip->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    bar->addWidget(tip);
}

void JigsawPage::attemptChanged(const Attempt &before)
{
    m_guide.discard();
    m_remark.clear();
    m_spotlit.reset();
    m_pieces->showValue(toText(attempt().problem.pieces));
    m_lookAlikes->setVisible(hasLookAlikes(attempt().problem));
    if (before.problem == attempt().problem)
        return present();
    m_counter.discard();
    m_counted.reset();
    m_stillPossible.reset();
    solve();
}

void JigsawPage::setBoard(const Board &board)
{
    if (board != attempt().board)
        change({attempt().problem, board, attempt().found});
}

void JigsawPage::play(const Board &board)
{
    const bool moves = board != attempt().board;
    setBoard(board);
    if (const Placement row = board.placement();
        moves && isChain(attempt().problem, row) && !attempt().found->contains(row)) {
        attempt().found->append(row);
        if (isSolved())
            m_remark =
                congratulation(int(attempt().found->size()), m_solution.value().table.total());
        present();
        m_view->celebrate();
    }
}

void JigsawPage::turnWholeRow()
{
    abortGesture();
    const QScopedValueRollback swing(m_motion, BoardView::Motion::HalfTurn);
    const Placement row = attempt().board.placement();
    const Board board = attempt().board.laid(halfTurned(row));
    // The half-turn of a chain that was merely shown is no find of the learner's either.
    if (attempt().found->contains(row))
        play(board);
    else
        setBoard(board);
    if (isChain(attempt().problem, row)) {
        m_remark = Tr::tr("Every join still holds, but the pieces stand in other places or turns, "
                          "so this counts as another chain.");
        narrateNow();
    }
}

void JigsawPage::finishRow()
{
    abortGesture();
    m_guide.run(
        [problem = attempt().problem, row = attempt().board.placement(),
         found = *attempt().found](const Progress &progress) {
            // It keeps the learner's pieces if it can, and shows a new chain if there is one.
            auto chain = complete(problem, row, found, progress);
            for (const QList<Chain> &avoided : {found, QList<Chain>()}) {
                if (chain && chain->isEmpty())
                    chain = complete(problem, Placement(problem.size()), avoided, progress);
            }
            return chain;
        },
        [this](const Chain &chain) {
            if (!chain.isEmpty())
                return setBoard(attempt().board.laid(chain));
            m_remark = Tr::tr("No row of all the pieces joins.");
            narrateNow();
        });
}

void JigsawPage::countStillPossible()
{
    const Placement row = attempt().board.placement();
    if (mode() != Mode::Play || hidesAnswer() || !isSolved() || m_counted == row)
        return;
    m_counted = row;
    m_stillPossible.reset();
    m_counter.run(
        [problem = attempt().problem, row](const Progress &progress) {
            return countCompletions(problem, row, progress);
        },
        [this](const Count &count) {
            m_stillPossible = count;
            present();
        });
}

} // namespace lockstep::jigsaw
