#include "solvers/lock/trace.h"

#include <algorithm>

namespace lockstep::lock {

int Trace::stageOf(Index expansion) const
{
    const auto after = std::ranges::upper_bound(stages, expansion, {}, &Stage::first);
    return std::max(0, int(after - stages.begin()) - 1);
}

bool Trace::isSkipped(Index expansion) const
{
    return skipsRepeats(strategy) && visits[expanded(expansion).code].expansion != expansion;
}

int Trace::turnsTried(Index expansion) const
{
    if (isSkipped(expansion))
        return 0;
    return expansion + 1 == size() ? lastTurns : 2 * problem.wheels;
}

Verdict Trace::verdict(Index expansion, int turn) const
{
    if (turn >= turnsTried(expansion))
        return Verdict::NotTried;
    const Code from = expanded(expansion).code;
    const Code to = Neighbours(from, problem.wheels)[turn];
    for (Index entry = pushedBefore(expansion); entry < expansions[expansion].pushed; ++entry) {
        if (entries[entry].turn != quint32(turn))
            continue;
        if (visits[to].entry == entry)
            return Verdict::New;
        return strategy == Strategy::AStar ? Verdict::Closer : Verdict::Repeat;
    }
    if (strategy == Strategy::NoWraparound && wraps(from, to, turn))
        return Verdict::OffTheEnd;
    if (visits[to].entry == Visit::dead)
        return Verdict::Dead;
    const bool meets = entries[visits[to].entry].fromTarget != expanded(expansion).fromTarget;
    return meets ? Verdict::Meets : Verdict::Seen;
}

QList<Code> Trace::pathTo(Index entry) const
{
    QList<Code> codes(entries[entry].cost + 1);
    for (; entry != never; entry = entries[entry].parent)
        codes[entries[entry].cost] = entries[entry].code;
    return codes;
}

Index Trace::peakQueue(Index count) const
{
    Index peak = seeds;
    for (Index expansion = 0; expansion < count; ++expansion)
        peak = std::max(peak, expansions[expansion].pushed - expansion - 1);
    return peak;
}

std::vector<Index> Trace::waiting(Index popped, Index pushed, size_t most) const
{
    std::vector<Index> found;
    const auto waits = [&](Index entry) { return entries[entry].poppedAt >= popped; };
    if (strategy == Strategy::AStar) {
        for (Index entry = 0; entry < pushed; ++entry) {
            if (waits(entry))
                found.push_back(entry);
        }
        most = std::min(most, found.size());
        std::ranges::partial_sort(found, found.begin() + qsizetype(most), {},
                                  [this](Index entry) { return priority(entry); });
        found.resize(most);
    } else if (usesStack(strategy)) {
        for (Index entry = pushed; entry > 0 && found.size() < most; --entry) {
            if (waits(entry - 1))
                found.push_back(entry - 1);
        }
    } else {
        // One queue leaves in the order that it joined, so nothing before `popped` waits.
        const Index first = strategy == Strategy::Bidirectional ? 0 : popped;
        for (Index entry = first; entry < pushed && found.size() < most; ++entry) {
            if (waits(entry))
                found.push_back(entry);
        }
    }
    return found;
}

quint64 Trace::priority(Index entry) const
{
    const auto left = quint64(freeDistance(entries[entry].code, problem.target, problem.wheels));
    return (entries[entry].cost + left) << 40 | left << 32 | (never - entry);
}

} // namespace lockstep::lock
