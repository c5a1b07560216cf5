#include "ui/jigsaw/paint/jigsawfilm.h"

#include "solvers/core/tr.h"
#include "solvers/jigsaw/completion.h"
#include "solvers/jigsaw/counter.h"
#include "solvers/jigsaw/generator.h"
#include "ui/jigsaw/model/narration.h"
#include "ui/jigsaw/paint/boardpainter.h"
#include "ui/jigsaw/paint/diagramscene.h"
#include "ui/jigsaw/paint/matpainter.h"
#include "ui/jigsaw/paint/panels.h"

namespace lockstep::jigsaw {
Film filmOf(const JigsawDocument &document)
{
    const Solution &solution = document.solution();
    Film film;
    film.title = Tr::tr("Pieces: %1").arg(toText(solution.problem().pieces));
    film.legend = legend;
    film.panels = panelsOf(document);
    film.tallness = document.view() == View::Board ? 0.75 : 1.15;
    if (document.mode() == Mode::Play) {
        film.paint = [scene = document.matScene()](QPainter &painter, const QRectF &rect, Step,
                                                   const Theme &theme) {
            paintMat(painter, rect, scene, theme);
        };
        return film;
    }

    // What is picked belongs to the step that is on screen.
    const auto sceneAt = [now = DiagramScene{solution, document.timeline().position(),
                                             document.pick(), document.scene()},
                          watches = document.isWatching()](Step step) {
        const Solution &run = now.solution;
        return step == now.step || !watches
                   ? now
                   : DiagramScene{run, step, {}, run.sceneAt(run.filling ? 0 : step)};
    };
    const bool isBoard = document.view() == View::Board && !solution.filling;
    film.paint = [=](QPainter &painter, const QRectF &rect, Step step, const Theme &theme) {
        if (isBoard)
            paintBoard(painter, rect, sceneAt(step).board.value(), theme);
        else
            sceneAt(step).paint(painter, rect, theme);
    };
    if (!isBoard)
        film.legend = std::bind_front(&DiagramScene::legend, sceneAt(0));
    if (document.isWatching()) {
        film.caption = [solution, sceneAt](Step step) {
            return narration(solution, step, sceneAt(step).pick);
        };
        film.cutEvenly(document.timeline().track().last, 500);
    }
    return film;
}

Exercise exercise(int number, quint32 seed)
{
    // Few enough chains to count by hand, but no number that could be guessed from its place.
    Random random(seed);
    Problem problem;
    do {
        problem = *generate({.pieces = 3 + number % 3}, random.seed());
    } while (countChains(problem).value_or(0) > mostToCollect);
    return *exerciseOn(problem);
}

Result<Exercise> exerciseOn(const Problem &problem)
{
    constexpr int perLine = 5;
    constexpr int mostPieces = 2 * perLine;
    if (problem.size() > mostPieces)
        return Error{Tr::tr("A worksheet has room for at most %1 pieces.").arg(mostPieces)};
    const Count rows = countChains(problem).value_or(0);
    const Chain chain = complete(problem, Placement(problem.size())).value_or(Chain());
    QStringList turned;
    for (const Slot slot : chain)
        turned.append(Tr::tr("%1 as %2").arg(letterOf(slot.piece), toText(problem.pieceIn(slot))));
    const auto paint = [=](QPainter &painter, const QRectF &rect, bool solved, const Theme &theme) {
        if (solved)
            return chain.isEmpty() ? void() : paintChain(painter, rect, problem, chain, theme);
        // The same size on every sheet, so that any two cut-outs can be held together.
        const qreal pitch = rect.width() / perLine;
        const qreal side = pitch / (1.1 + 2 * tabDepth);
        for (int piece = 0; piece < problem.size(); ++piece) {
            const int line = piece / perLine;
            const int place = piece % perLine;
            const int lines = (problem.size() - 1) / perLine + 1;
            const QPointF centre = rect.topLeft() + QPointF(place + 0.5, line + 0.5) * pitch;
            paintPiece(painter, problem.pieces[piece], piece, {centre}, side, theme);
            drawBox(painter,
                    {rect.left() + (place + 0.3) * side, rect.top() + (lines + 0.15 + line) * pitch,
                     side, side},
                    0, Qt::NoBrush, {theme.muted, 1.5, Qt::DashLine});
        }
    };
    return Exercise{
        Tr::tr("Cut out the pieces and chain them in one row: two edges join when they add up "
               "to 9. Turn them, but do not flip them. Counting half-turns, how many chains "
               "are there? ______"),
        chain.isEmpty()
            ? Tr::tr("There is no chain.")
            : Tr::tr("%1 chain(s), counting half-turns. One of them: %2.", nullptr, pluralOf(rows))
                  .arg(toGroupedText(rows), turned.join(QStringLiteral(", "))),
        paint, problem.size() > perLine ? 1 : 3};
}

} // namespace lockstep::jigsaw
