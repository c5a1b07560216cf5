#include "ui/puzzles.h"

#include "ui/digits/digitspuzzle.h"
#include "ui/jigsaw/jigsawpuzzle.h"
#include "ui/lock/lockpuzzle.h"

namespace lockstep {

QList<Puzzle> puzzles()
{
    return {lock::puzzle(), digits::puzzle(), jigsaw::puzzle()};
}

} // namespace lockstep
