#pragma once

#include "solvers/digits/solver.h"

#include <QList>

namespace lockstep::digits {

/// A shortest sequence of moves, with what a lesson says about it.
struct Trace {
    Problem problem;
    Rule rule = Rule::Statement;
    int answer = -1;
    int otherAnswer = -1; ///< Under the other rule.

    // All three are empty for -1.
    QList<DigitPlan> plans; ///< By place, one for each digit of x.
    QList<Move> moves;      ///< The ones digit's first and the top digit's last.
    QList<Number> path;     ///< x, then the number after each move.

    /// The place of a digit that would freeze too soon if the same moves were made from the top
    /// digit down. Nothing if order does not matter.
    std::optional<int> needsCover;

    /// How many moves are made before those of the digit at @p place, which may be plans.size().
    int movesBefore(int place) const;
};

Trace solve(const Problem &problem, Rule rule = Rule::Statement);

/// Where the free rule's sequence first turns a digit that the statement has frozen.
struct IllegalMove {
    int index = 0;     ///< In the moves of solve(problem, Rule::Free).
    Number before = 0; ///< The number that has just lost its first digit.
    Move move;
};

/// Nothing if the two rules agree on @p problem.
std::optional<IllegalMove> firstIllegalMove(const Problem &problem);

} // namespace lockstep::digits
