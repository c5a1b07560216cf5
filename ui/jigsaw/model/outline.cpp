#include "ui/jigsaw/model/outline.h"

#include "solvers/core/tr.h"
#include "ui/jigsaw/model/solution.h"

namespace lockstep::jigsaw {

Outline jigsawOutline()
{
    return {
        Tr::tr("Jigsaw"),
        {Tr::tr("A piece is named by its top, right, bottom and left edges, each 1 to 8. Two edges "
                "join when they add up to 9. Pieces may be turned but not flipped. The answer is "
                "the number of ways to put all of them in one joined row; a row turned half round "
                "counts as another (A21390)."),
         Tr::tr("Drag a piece anywhere, or click it and then a place. Pieces that join move as one "
                "run; with Shift, a piece comes alone. The wheel, a right click, R and Shift+R "
                "turn a piece, also in mid-drag, and a double click joins it to the row. The small "
                "arrowhead and the letter mark a piece's original top."),
         Tr::tr("With the keyboard, the arrows choose and Enter picks up and puts down. In "
                "between, Left and Right go from one free edge to the next, and Up, Down and "
                "Shift+arrows move freely. In the tree and the table, click or use Shift+arrows to "
                "ask about a node or a cell.")},
        {{Tr::tr("Sample: three pieces"),
          Tr::tr("Every chain has a twin: the same row turned half round."), "3\n4524 6134 3872"},
         {Tr::tr("No solution"), Tr::tr("Two pieces join, but the third fits neither."),
          "3\n1123 8677 4445"},
         {Tr::tr("One chain and its half-turn"),
          Tr::tr("Most starts get stuck, and pieces have to be taken back."),
          "4\n4782 8445 4828 3454"},
         {Tr::tr("Eight pieces"),
          Tr::tr("Compare the tries of brute force, backtracking and the table."),
          "8\n6431 4182 2354 8476 8326 5478 2567 7374"},
         {Tr::tr("Twenty pieces"),
          Tr::tr("Far too many chains to list, yet the table reaches any of them."),
          "20\n5281 4672 4328 4488 7553 8662 4714 5155 7716 7286 2547 2687 5823 8638 4465 7763 "
          "2646 5723 7465 1315"},
         {Tr::tr("Branches that merge"),
          Tr::tr("In Watch, the table counts once what the tree goes through again and again."),
          "4\n7425 7247 5137 8116"}},
        {Mode::Play, Mode::Watch, Mode::Quiz, Mode::Check},
        {{"try", Tr::tr("Try")}, {"piece", Tr::tr("Piece")}, {"chain", Tr::tr("Chain")}},
        0,
        {"collection", "tree", "chart"},
        {{"panels", Key::Words, {"collection", "gallery", "tree", "chart", "code"}},
         {"row", Key::Play},
         {"tray", Key::Play},
         {"runs", Key::Play},
         {"found", Key::Play},
         {"showsFits", Key::Flag},
         {"view", Key::Word, viewIds()},
         {"selected", Key::Play}},
        {{"end", Key::Flag},
         {"branch", Key::Text, {"([A-T][0-3] *)*"}},
         {"event", Key::Word, eventIds()},
         {"layer", Key::Number},
         {"cell", Key::Text, {"[A-T ]+[1-8]"}}}};
}

const QStringList &viewIds()
{
    static const QStringList ids{"board", "tree", "table"};
    return ids;
}

} // namespace lockstep::jigsaw
