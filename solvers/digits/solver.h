#pragma once

#include "solvers/digits/problem.h"

#include <optional>

namespace lockstep::digits {

/// How one digit gets from its value in x to its value in y.
struct DigitPlan {
    int from = 0;
    int to = 0;
    Way way = Way::Up; ///< The shorter allowed way; in a tie, the one that does not wrap.
    std::optional<Way> forbidden; ///< The way on which this digit would become a leading zero.

    int movesGoing(Way going) const { return (int(going) * (to - from) + 10) % 10; }
    int moves() const { return movesGoing(way); }
    /// Whether the rule costs moves here: the forbidden way is the shorter one.
    bool isTrapped() const { return forbidden && movesGoing(*forbidden) < moves(); }
};

/// The plan for the digit at @p place, provided that the top digit goes last.
DigitPlan planDigit(const Problem &problem, int place, Rule rule);

/// The fewest moves, or -1. Allocates nothing.
int fewestMoves(const Problem &problem, Rule rule = Rule::Statement);

/// The fewest moves still needed once @p problem is played as far as @p now, or -1.
int movesLeft(const Problem &problem, Number now, Rule rule);

/// The first of those moves. Nothing if y is reached or out of reach.
std::optional<Move> hint(const Problem &problem, Number now, Rule rule);

} // namespace lockstep::digits
