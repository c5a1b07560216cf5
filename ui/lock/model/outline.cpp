#include "ui/lock/model/lockdocument.h"

#include "solvers/core/tr.h"
#include "ui/lock/model/listings.h"
#include "ui/lock/model/strategies.h"

namespace lockstep::lock {
namespace {

QList<Example> examples()
{
    const auto example = [](const QString &title, const QString &watchFor, const Problem &problem) {
        return Example{title, watchFor, toText(problem)};
    };
    return {
        example(Tr::tr("Sample 1: round five dead ends"),
                Tr::tr("The target is four turns away, yet the wave needs six."),
                {4, 0, 202, {201, 101, 102, 1212, 2002}}),
        example(Tr::tr("Sample 2: one turn backwards"),
                Tr::tr("One turn of −1 takes a wheel from 0 to 9."), {4, 0, 9, {8888}}),
        example(Tr::tr("Sample 3: a target walled in"),
                Tr::tr("The wave covers everything else before the queue runs dry."),
                {4, 0, 8888, {8887, 8889, 8878, 8898, 8788, 8988, 7888, 9888}}),
        example(Tr::tr("Sample 4: a dead start"),
                Tr::tr("The lock is jammed before the first turn."), {4, 0, 8888, {0}}),
        example(
            Tr::tr("One wheel: the long way round"),
            Tr::tr("The search goes both ways at once, so a blocked side costs nothing to notice."),
            {1, 0, 3, {2}}),
        example(Tr::tr("Two wheels: a detour"), Tr::tr("The diamond bends round three dead ends."),
                {2, 0, 3, {92, 2, 12}}),
        example(Tr::tr("Two wheels: wraparound"),
                Tr::tr("The wave leaves on the left and comes back on the right."),
                {2, 0, 4, {52, 62, 72, 82, 92, 2, 12, 22, 32, 42}}),
        example(
            Tr::tr("Two wheels: a wall with one gap"),
            Tr::tr("The whole search squeezes through one combination and spreads again."),
            {2, 0, 94, {52, 62, 72, 82, 92, 2, 12, 22, 42, 57, 67, 77, 87, 97, 7, 17, 27, 37, 47}}),
        example(
            Tr::tr("The farthest combination"),
            Tr::tr(
                "Layers grow to 1,286 combinations, then shrink to the single combination 5555."),
            {4, 0, 5555, {}}),
        example(Tr::tr("Six wheels: a million combinations"),
                Tr::tr("The map unfolds as the wave spreads."), {6, 0, 555555, {}}),
    };
}

QList<Key> momentKeys()
{
    QStringList searches;
    for (int strategy = 0; strategy < strategyCount; ++strategy)
        searches.append(infoOf(Strategy(strategy)).id);
    return {{"panels",
             Key::Words,
             {"neighbours", "queue", "chart", "why", "code", "counters", "diagnosis", "turns"}},
            {"search", Key::Word, searches.first(strategyCount - mistakes.size())},
            {"rival", Key::Word, searches},
            {"view", Key::Word, {"map", "tree"}},
            {"zoom", Key::Numbers},
            {"language", Key::Word, codeLanguages()},
            {"selected", Key::Play},
            {"way", Key::Number},
            {"trail", Key::Play},
            {"printed", Key::Text},
            {"suspect", Key::Flag},
            {"order", Key::Words, {"down-first", "from-right"}}};
}

} // namespace

Outline outline()
{
    return {
        Tr::tr("Lock"),
        {Tr::tr(
             "Each wheel shows 0 to 9 and wraps both ways. A turn moves one wheel one place. The "
             "lock jams on any dead end. The answer is the fewest turns from the start to the "
             "target, or -1 (LeetCode 752, UVa 10067)."),
         Tr::tr("On the map each square is one combination: the first two wheels choose a block's "
                "row and column, and the next two a square inside it. Digits that the search has "
                "not come near are folded into grey slivers; a click on one shows the whole map."),
         Tr::tr("A click makes or clears a dead end, Shift+click asks why, and a right click sets "
                "the start or the target. The wheel zooms and a drag pans. Shift and the arrows "
                "move a cursor, which Enter clicks."),
         Tr::tr("In Play, click a neighbour, drag or scroll the padlock's wheels, or choose one "
                "with Left and Right "
                "and turn it with Up and Down.")},
        examples(),
        {allModes.begin(), allModes.end()},
        {{"line", Tr::tr("Line")}, {"state", Tr::tr("State")}, {"layer", Tr::tr("Layer")}},
        2,
        {"turns", "neighbours", "counters", "chart"},
        momentKeys(),
        {{"end", Key::Flag},
         {"layer", Key::Number},
         {"code", Key::Text, {"[0-9]+"}},
         {"phase", Key::Word, phaseIds()},
         {"neighbour", Key::Number},
         {"repeat", Key::Number},
         {"path", Key::Number},
         {"rival", Key::Flag},
         {"fault", Key::Flag}}};
}

} // namespace lockstep::lock
