#include "solvers/lock/trace.h"

#include <algorithm>

namespace lockstep::lock {

int Trace::stageOf(Index expansion) const
{
    const auto after = std::ranges::upper_bound(stages, expansion, {}, &Stage::first);
    return std::max(0, int(after - stages.begin()) - 1);
}

std::span<const Look> Trace::looksOf(Index expansion) const
{
    const auto room = std::span(looks).subspan(size_t{2} * problem.wheels * expansion,
                                               size_t{2} * problem.wheels);
    return {room.begin(), std::ranges::find_if(
                              room, [](Look look) { return look.verdict == Verdict::NotTried; })};
}

Code Trace::lookedAt(Index expansion, int look) const
{
    for (Index entry = pushedBefore(expansion); entry < expansions[expansion].pushed; ++entry) {
        if (entries[entry].look == look)
            return entries[entry].code;
    }
    return Neighbours(expanded(expansion).code, problem.wheels)[looksOf(expansion)[look].turn];
}

Verdict Trace::verdict(Index expansion, int turn, int known) const
{
    for (const Look look : looksOf(expansion)) {
        if (known-- > 0 && look.turn == turn)
            return look.verdict;
    }
    return Verdict::NotTried;
}

QList<Code> Trace::pathTo(Index entry, Index most) const
{
    QList<Code> codes(std::min(entries[entry].cost + 1U, most));
    for (auto code = codes.rbegin(); code != codes.rend(); ++code, entry = entries[entry].parent)
        *code = entries[entry].code;
    return codes;
}

std::span<const Index> Trace::atDepth(int cost, bool fromTarget, Index pushed) const
{
    const auto key = [this](Index entry) { return std::pair(entries[entry].rank(), entry); };
    const Index rank = Entry{.cost = Index(cost), .fromTarget = fromTarget}.rank();
    return {std::ranges::lower_bound(byDepth, std::pair(rank, Index{0}), {}, key),
            std::ranges::lower_bound(byDepth, std::pair(rank, pushed), {}, key)};
}

Index Trace::peakQueue(Index count) const
{
    const auto known = Index(std::min<size_t>(count / peakStride, peaks.size() - 1));
    Index peak = peaks[known];
    for (Index expansion = known * peakStride; expansion < count; ++expansion)
        peak = std::max(peak, expansions[expansion].pushed - expansion - 1);
    return peak;
}

std::vector<Index> Trace::waiting(Index popped, Index pushed, size_t most) const
{
    std::vector<Index> found;
    most = std::min<size_t>(most, pushed - popped);
    for (Index at = popped; found.size() < most; ++at) {
        const Index entry = at < size() ? expansions[at].entry : leftOver[at - size()];
        if (entry < pushed)
            found.push_back(entry);
    }
    return found;
}

} // namespace lockstep::lock
