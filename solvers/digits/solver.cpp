#include "solvers/digits/solver.h"

#include <cstdlib>

namespace lockstep::digits {
namespace {

/// @p leads says that no digit stands above this one to keep it alive at zero.
DigitPlan planBetween(int from, int to, bool leads)
{
    const Way direct = to >= from ? Way::Up : Way::Down;
    // A leading digit may end on zero, but not pass through it.
    if (leads && to != 0 && to != from)
        return {from, to, direct, opposite(direct)};
    return {from, to, std::abs(to - from) <= 5 ? direct : opposite(direct), std::nullopt};
}

/// The ones digit never freezes, since 0 is a number too.
bool leads(int place, int live, Rule rule)
{
    return rule == Rule::Statement && place > 0 && place == live - 1;
}

} // namespace

DigitPlan planDigit(const Problem &problem, int place, Rule rule)
{
    return planBetween(digitOf(problem.from, place), digitOf(problem.to, place),
                       leads(place, lengthOf(problem.from), rule));
}

int fewestMoves(const Problem &problem, Rule rule)
{
    return movesLeft(problem, problem.from, rule);
}

int movesLeft(const Problem &problem, Number now, Rule rule)
{
    const int live = liveDigits(problem, now, rule);
    if (lengthOf(problem.to) > live)
        return -1;
    int moves = 0;
    Number goal = problem.to;
    for (int place = 0; place < live; ++place, now /= 10, goal /= 10)
        moves += planBetween(int(now % 10), int(goal % 10), leads(place, live, rule)).moves();
    return moves;
}

std::optional<Move> hint(const Problem &problem, Number now, Rule rule)
{
    if (movesLeft(problem, now, rule) <= 0)
        return std::nullopt;
    int place = 0;
    while (digitOf(now, place) == digitOf(problem.to, place))
        ++place;
    return Move{place, planDigit({now, problem.to}, place, rule).way};
}

} // namespace lockstep::digits
