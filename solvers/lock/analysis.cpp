#include "solvers/lock/analysis.h"

#include "solvers/lock/search.h"

#include <algorithm>

namespace lockstep::lock {
namespace {

constexpr int unreached = -1;
constexpr int dead = -2;
constexpr int wall = -3; ///< A dead end next to a reached code.

struct Flood {
    std::vector<int> distances;
    QList<Code> walls;
};

/// Unlike a search, this goes on past the target, so that every code has its distance.
std::optional<Flood> floodFrom(Code origin, const Problem &problem, const Progress &progress)
{
    Flood flood{std::vector<int>(codeCount(problem.wheels), unreached), {}};
    for (const Code code : problem.deadEnds)
        flood.distances[code] = dead;
    std::vector<Code> queue;
    const auto reach = [&](Code code, int distance) {
        if (flood.distances[code] == unreached) {
            flood.distances[code] = distance;
            queue.push_back(code);
        } else if (flood.distances[code] == dead) {
            flood.distances[code] = wall;
            flood.walls.append(code);
        }
    };
    reach(origin, 0);
    for (size_t head = 0; head < queue.size(); ++head) {
        const int distance = flood.distances[queue[head]];
        const double fraction = double(head) / double(flood.distances.size());
        if (head % 8192 == 0 && !progress.report({fraction, distance, qint64(queue.size())}))
            return std::nullopt;
        for (const Code next : Neighbours(queue[head], problem.wheels))
            reach(next, distance + 1);
    }
    return flood;
}

/// Walks back from the target a layer at a time, adding up the ways on from each code.
bool countPaths(const Problem &problem, Analysis &analysis, const Progress &progress)
{
    std::vector<Code> &codes = analysis.onShortestPaths;
    std::vector<Index> placeInLayer(analysis.distances.size(), never);
    std::vector<Count> ways{1};
    codes = {problem.target};
    for (int layer = analysis.answer; layer > 0; --layer) {
        if (!progress.report({1 - double(layer) / analysis.answer, layer, qint64(codes.size())}))
            return false;
        const size_t first = codes.size() - ways.size();
        std::vector<Count> earlier;
        for (size_t at = 0; at < ways.size(); ++at) {
            for (const Code before : Neighbours(codes[first + at], problem.wheels)) {
                if (analysis.distances[before] != layer - 1)
                    continue;
                if (placeInLayer[before] == never) {
                    placeInLayer[before] = Index(earlier.size());
                    earlier.emplace_back();
                    codes.push_back(before);
                }
                earlier[placeInLayer[before]] += ways[at];
            }
        }
        ways = std::move(earlier);
    }
    analysis.shortestPaths = ways.front();
    return true;
}

} // namespace

std::optional<Analysis> analyse(const Problem &problem, const Progress &progress)
{
    auto outward = floodFrom(problem.start, problem, progress);
    if (!outward)
        return std::nullopt;
    Analysis analysis;
    analysis.distances = std::move(outward->distances);
    analysis.answer = std::max(-1, analysis.distances[problem.target]);
    if (analysis.answer >= 0)
        return countPaths(problem, analysis, progress) ? std::optional(std::move(analysis))
                                                       : std::nullopt;

    const auto inward = floodFrom(problem.target, problem, progress);
    if (!inward)
        return std::nullopt;
    analysis.sealsTarget =
        !problem.isDead(problem.start) &&
        (problem.isDead(problem.target) || inward->walls.size() <= outward->walls.size());
    analysis.seal = analysis.sealsTarget ? inward->walls : outward->walls;
    std::ranges::sort(analysis.seal);
    return analysis;
}

std::optional<QList<Symptom>> symptoms(const Problem &problem, const Progress &progress)
{
    QList<Symptom> found;
    for (const Order order : orders) {
        for (const Strategy mistake : mistakes) {
            const bool followsOrder = mistake == Strategy::StepPerCode ||
                                      mistake == Strategy::StackForQueue ||
                                      mistake == Strategy::SizeInLoop;
            if (!followsOrder && ((order.downFirst && mistake != Strategy::OneWay) ||
                                  (order.fromRight && mistake != Strategy::MissesWheel)))
                continue;
            const auto trace = search(problem, mistake, progress, order);
            if (!trace)
                return std::nullopt;
            found.append(
                {mistake,
                 trace->outcome == Outcome::Capped ? std::nullopt : std::optional(trace->printed),
                 order});
        }
    }
    return found;
}

std::optional<Index> firstDifference(const Trace &one, const Trace &other)
{
    const Index shared = std::min(one.size(), other.size());
    const bool roundsDiffer =
        one.isLayered() && other.isLayered() &&
        (one.strategy == Strategy::SizeInLoop || other.strategy == Strategy::SizeInLoop);
    const bool countsDiffer =
        (one.strategy == Strategy::StepPerCode) != (other.strategy == Strategy::StepPerCode);
    if ((one.strategy == Strategy::OneTooMany) != (other.strategy == Strategy::OneTooMany) &&
        shared > 0)
        return 0;
    for (Index at = 0; at < shared; ++at) {
        if (one.expanded(at).code != other.expanded(at).code ||
            one.expansions[at].pushed != other.expansions[at].pushed ||
            one.looksOf(at).size() != other.looksOf(at).size() ||
            (countsDiffer && one.expanded(at).cost != at) ||
            (roundsDiffer && one.stageOf(at) != other.stageOf(at)))
            return at;
    }
    if (one.size() != other.size())
        return shared;
    return one.printed == other.printed || shared == 0 ? std::nullopt : std::optional(shared - 1);
}

} // namespace lockstep::lock
