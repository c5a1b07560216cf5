#include "solvers/lock/answer.h"

#include "solvers/lock/sweep.h"

#include <QVarLengthArray>

#include <algorithm>

namespace lockstep::lock {
namespace {

using Path = QVarLengthArray<Code, 128>;

/// A free neighbour of @p code that is one turn nearer to the target.
std::optional<Code> nearer(const Problem &problem, Code code, const auto &isDead)
{
    Code here = code;
    Code there = problem.target;
    for (Code place = 1; here != there; place *= 10, here /= 10, there /= 10) {
        const Code digit = here % 10;
        const Code upwards = (there % 10 + 10 - digit) % 10;
        const Code next = code - digit * place + (digit + (upwards <= 5 ? 1 : 9)) % 10 * place;
        if (upwards != 0 && !isDead(next))
            return next;
    }
    return std::nullopt;
}

/// No path is shorter than one whose every turn comes nearer, and an end with only dead neighbours
/// has none.
bool walkStraight(const Problem &problem, Path &path, const auto &isDead)
{
    const auto isShutIn = [&](Code code) {
        return isDead(code) || (problem.deadEnds.size() >= qsizetype{2} * problem.wheels &&
                                problem.start != problem.target &&
                                std::ranges::all_of(Neighbours(code, problem.wheels), isDead));
    };
    if (isShutIn(problem.start) || isShutIn(problem.target))
        return true;
    for (std::optional code = problem.start; code; code = nearer(problem, *code, isDead))
        path.append(*code);
    return path.back() == problem.target;
}

constexpr int judgeWheels = 4;
using Walls = std::array<bool, codeCount(judgeWheels)>;

/// While there is only one way on, it must be taken. Gives up at the first fork.
bool walkCorridor(const Problem &problem, Path &path, Walls &walls)
{
    path.clear();
    for (Code code = problem.start; path.append(code), code != problem.target;) {
        walls[code] = true;
        int ways = 0;
        for (const Code next : Neighbours(code, judgeWheels)) {
            if (!walls[next]) {
                code = next;
                ++ways;
            }
        }
        if (ways != 1) {
            path.clear();
            return ways == 0;
        }
    }
    return true;
}

/// Settles a lock without searching, if that can be done and costs little to try.
bool settleDirectly(const Problem &problem, Path &path)
{
    // Reading a short list for each look is quicker than marking it.
    if (problem.deadEnds.size() <=
        codeCount(problem.wheels) / (problem.wheels == judgeWheels ? 500 : 200))
        return walkStraight(problem, path, [&](Code code) { return problem.isDead(code); });
    if (problem.wheels != judgeWheels || problem.deadEnds.size() > codeCount(judgeWheels) / 5)
        return false;
    Walls walls{};
    for (const Code code : problem.deadEnds)
        walls[code] = true;
    return walkStraight(problem, path, [&](Code code) { return walls[code]; }) ||
           walkCorridor(problem, path, walls);
}

} // namespace

std::optional<int> fewestTurns(const Problem &problem, const Progress &progress)
{
    Path path;
    return settleDirectly(problem, path) ? int(path.size()) - 1 : sweepTurns(problem, progress);
}

std::optional<QList<Code>> shortestPath(const Problem &problem, const Progress &progress)
{
    Path path;
    return settleDirectly(problem, path) ? QList(path.begin(), path.end())
                                         : sweepPath(problem, progress);
}

Obstacle obstacleOf(const Problem &problem)
{
    return problem.isDead(problem.start)    ? Obstacle::DeadStart
           : problem.isDead(problem.target) ? Obstacle::DeadTarget
                                            : Obstacle::WalledOff;
}

QString toText(Obstacle obstacle)
{
    return obstacle == Obstacle::DeadStart    ? QStringLiteral("dead start")
           : obstacle == Obstacle::DeadTarget ? QStringLiteral("dead target")
                                              : QStringLiteral("walled off");
}

} // namespace lockstep::lock
