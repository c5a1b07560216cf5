#include "solvers/digits/trace.h"

#include <algorithm>

namespace lockstep::digits {
namespace {

/// The first of @p moves that the statement does not allow.
std::optional<IllegalMove> replay(const Problem &problem, const QList<Move> &moves)
{
    Number now = problem.from;
    for (int index = 0; index < moves.size(); ++index) {
        if (!isLegal(problem, now, moves[index], Rule::Statement))
            return IllegalMove{index, now, moves[index]};
        now = moved(now, moves[index]);
    }
    return std::nullopt;
}

} // namespace

int Trace::movesBefore(int place) const
{
    return int(std::ranges::lower_bound(moves, place, {}, &Move::place) - moves.begin());
}

Trace solve(const Problem &problem, Rule rule)
{
    Trace trace;
    trace.problem = problem;
    trace.rule = rule;
    trace.answer = fewestMoves(problem, rule);
    trace.otherAnswer = fewestMoves(problem, rule == Rule::Free ? Rule::Statement : Rule::Free);
    if (trace.answer < 0)
        return trace;

    trace.moves.reserve(trace.answer);
    trace.path.reserve(trace.answer + 1);
    trace.path.append(problem.from);
    for (int place = 0; place < lengthOf(problem.from); ++place) {
        const DigitPlan plan = planDigit(problem, place, rule);
        trace.plans.append(plan);
        for (int left = plan.moves(); left > 0; --left) {
            trace.moves.append({place, plan.way});
            trace.path.append(moved(trace.path.back(), trace.moves.back()));
        }
    }
    if (rule == Rule::Statement) {
        if (const auto illegal = replay(problem, {trace.moves.crbegin(), trace.moves.crend()}))
            trace.needsCover = illegal->move.place;
    }
    return trace;
}

std::optional<IllegalMove> firstIllegalMove(const Problem &problem)
{
    return replay(problem, solve(problem, Rule::Free).moves);
}

} // namespace lockstep::digits
