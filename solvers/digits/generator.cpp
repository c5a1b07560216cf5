#include "solvers/digits/generator.h"

#include "solvers/core/tr.h"
#include "solvers/digits/trace.h"

namespace lockstep::digits {
namespace {

Number numberOf(int length, Random &random)
{
    auto number = Number(random.between(length > 1 ? 1 : 0, 9));
    while (--length > 0)
        number = 10 * number + Number(random.below(10));
    return number;
}

/// Draws pairs until one is wanted. No kind of pair that is asked for is rarer than one in ten.
template <typename Test>
Problem draw(int fromLength, int toLength, Random random, Test isWanted)
{
    for (;;) {
        const Problem problem{numberOf(fromLength, random), numberOf(toLength, random)};
        if (const Trace trace = solve(problem); trace.answer > 0 && isWanted(trace))
            return problem;
    }
}

bool isTrap(const Trace &trace)
{
    return trace.answer != trace.otherAnswer;
}

} // namespace

Result<Problem> generate(const Request &request, quint32 seed)
{
    if (request.digits < 1 || request.digits > maxDigits)
        return Error{Tr::tr("A number has 1 to %n digit(s).", nullptr, maxDigits)};
    if (request.trap && request.digits == 1)
        return Error{Tr::tr("The trap needs two digits or more: a single digit may pass 0.")};
    Random random(seed);
    const bool shrinks = !request.trap && request.digits > 1 && random.below(4) == 0;
    return draw(request.digits, request.digits - shrinks, random,
                [&](const Trace &trace) { return !request.trap || isTrap(trace); });
}

Problem generate(Difficulty difficulty, quint32 seed)
{
    const Random random(seed);
    if (difficulty == Difficulty::Easy)
        return draw(2, 2, random, [](const Trace &trace) { return !isTrap(trace); });
    if (difficulty == Difficulty::Medium)
        return draw(4, 3, random, [](const Trace &trace) { return trace.needsCover.has_value(); });
    return draw(5, 5, random, isTrap);
}

} // namespace lockstep::digits
