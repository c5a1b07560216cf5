#include "solvers/lock/generator.h"

#include "solvers/core/tr.h"
#include "solvers/lock/answer.h"

#include <QSet>

#include <algorithm>

namespace lockstep::lock {
namespace {

constexpr int longestAnswer = 200;

/// A random code that is @p distance turns from all zeros when nothing is in the way.
Code codeAt(int distance, int wheels, Random &random)
{
    Code code = 0;
    while (freeDistance(0, code, wheels) < distance) {
        const Code next = Neighbours(code, wheels)[random.below(2 * wheels)];
        if (freeDistance(0, next, wheels) > freeDistance(0, code, wheels))
            code = next;
    }
    return code;
}

/// Blocks the target's near side, which costs two more turns, or every side.
Problem guardedTarget(int wheels, int distance, bool everySide, Random &random)
{
    Problem problem{wheels, 0, codeAt(distance, wheels, random), {}};
    for (const Code next : Neighbours(problem.target, wheels)) {
        if (everySide || freeDistance(0, next, wheels) < distance)
            problem.deadEnds.append(next);
    }
    return problem;
}

/// A walled corridor that never touches itself, for answers beyond the farthest code.
/// It is shorter than @p length if the walk got stuck.
Problem corridor(int wheels, int length, Random &random)
{
    Problem problem{wheels, 0, 0, {}};
    QSet<Code> used{0};
    for (int step = 0; step < length; ++step) {
        QList<Code> ways;
        for (const Code next : Neighbours(problem.target, wheels)) {
            if (!used.contains(next))
                ways.append(next);
            used.insert(next);
        }
        if (ways.isEmpty())
            break;
        problem.target = ways.takeAt(random.below(int(ways.size())));
        problem.deadEnds += ways;
    }
    return problem;
}

Problem draft(const Request &request, int answer, Random &random)
{
    const int wheels = request.wheels;
    const int farthest = 5 * wheels;
    if (request.impossible)
        return guardedTarget(wheels, random.between(2, farthest), true, random);
    if (answer > farthest + 1 || (wheels == 1 && answer > farthest))
        return corridor(wheels, answer, random);
    if (request.detour || answer > farthest)
        return guardedTarget(wheels, answer - 2, false, random);
    return {wheels, 0, codeAt(answer, wheels, random), {}};
}

/// Adds dead ends at about the target's distance, so that the real obstacles do not stand out.
void scatter(Problem &problem, Random &random)
{
    const int wheels = problem.wheels;
    const int reach = std::min(5 * wheels, freeDistance(0, problem.target, wheels) + 2);
    for (int left = 3 * (wheels - 1); left > 0; --left) {
        const Code code = codeAt(random.between(1, reach), wheels, random);
        if (code != problem.target && !problem.isDead(code))
            problem.deadEnds.append(code);
    }
}

Status check(const Request &request)
{
    if (request.wheels < 1 || request.wheels > maxTracedWheels)
        return Error{Tr::tr("A generated lock has 1 to %n wheel(s).", nullptr, maxTracedWheels)};
    if (request.impossible && (request.detour || request.answer))
        return Error{Tr::tr("An impossible lock has neither an answer nor a detour.")};
    if (!request.answer)
        return Done{};
    const int most = request.wheels == 1 ? 8 : longestAnswer;
    const int least = !request.detour ? 0 : request.wheels == 1 ? 6 : 4;
    if (*request.answer < least || *request.answer > most) {
        return Error{Tr::tr("The answer for such a lock must be from %1 to %2.")
                         .arg(QString::number(least), QString::number(most))};
    }
    return Done{};
}

} // namespace

Result<Problem> generate(const Request &request, quint32 seed)
{
    if (const Status status = check(request); !status)
        return status.error();
    Random random(seed);
    const int wheels = request.wheels;
    const int usual =
        request.detour && wheels == 1 ? random.between(6, 8) : random.between(4, 3 * wheels + 2);
    const int answer = request.impossible ? -1 : request.answer.value_or(usual);
    for (int attempt = 0; attempt < 2000; ++attempt) {
        Problem problem = draft(request, answer, random);
        if (answer <= 5 * wheels + 1)
            scatter(problem, random);
        const bool isDetour = answer > freeDistance(0, problem.target, wheels);
        if (fewestTurns(problem) == answer && (isDetour || !request.detour)) {
            std::ranges::sort(problem.deadEnds);
            return problem;
        }
    }
    return Error{Tr::tr("No lock of this size was found that takes %n turn(s). Ask for fewer "
                        "turns or more wheels.",
                        nullptr, answer)};
}

Problem generate(Difficulty difficulty, quint32 seed)
{
    const int level = int(difficulty);
    return *generate({.wheels = 2 + level, .detour = difficulty != Difficulty::Easy}, seed);
}

} // namespace lockstep::lock
