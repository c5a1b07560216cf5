#include "app/puzzles.h"

#include "solvers/digits/judge.h"
#include "solvers/jigsaw/judge.h"
#include "solvers/lock/judge.h"
#include "ui/digits/paint/digitsfilm.h"
#include "ui/digits/view/digitspage.h"
#include "ui/jigsaw/paint/jigsawfilm.h"
#include "ui/jigsaw/view/jigsawpage.h"
#include "ui/lock/paint/exercise.h"
#include "ui/lock/paint/lockfilm.h"
#include "ui/lock/view/lockpage.h"

namespace lockstep {
namespace {

template <typename Model, typename View>
Puzzle puzzle(const Judge &judge, Exercise (*exercise)(int, quint32))
{
    return {&judge,
            []() -> std::unique_ptr<Document> { return std::make_unique<Model>(); },
            [](const Document &document) { return filmOf(static_cast<const Model &>(document)); },
            exercise,
            [](const std::any &problem) {
                return exerciseOn(std::any_cast<typename Model::Problem>(problem));
            },
            [](Document &document) -> Page * { return new View(static_cast<Model &>(document)); }};
}

} // namespace

const QList<Puzzle> &puzzles()
{
    static const QList<Puzzle> all{
        puzzle<lock::LockDocument, lock::LockPage>(lock::judge, lock::exercise),
        puzzle<digits::DigitsDocument, digits::DigitsPage>(digits::judge, digits::exercise),
        puzzle<jigsaw::JigsawDocument, jigsaw::JigsawPage>(jigsaw::judge, jigsaw::exercise),
    };
    return all;
}

} // namespace lockstep
