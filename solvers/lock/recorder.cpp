#include "solvers/lock/recorder.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace lockstep::lock {

Recorder::Recorder(const Problem &problem, std::optional<Strategy> strategy, Order order)
{
    m_trace.problem = problem;
    m_trace.strategy = strategy;
    m_trace.order = order;
    m_trace.visits.resize(codeCount(problem.wheels));
    for (const Code code : problem.deadEnds)
        m_trace.visits[code].entry = Visit::dead;
    // Untouched pages cost nothing, whereas growing would hold two copies for a moment.
    const size_t room = m_trace.visits.size() * (strategy == Strategy::AStar ? 2 : 1);
    m_trace.entries.reserve(room);
    m_trace.expansions.reserve(room);
    m_trace.looks.reserve(2 * room * problem.wheels);
}

Index Recorder::seed(Code code, bool fromTarget)
{
    return add({.code = code, .look = Look::none, .fromTarget = fromTarget});
}

Index Recorder::push(Code code, Verdict again)
{
    if (m_trace.size() == 0)
        return seed(code);
    const Index parent = m_trace.expansions.back().entry;
    const Entry &from = m_trace.entries[parent];
    const int look = m_looks < m_neighbours.size() ? m_looks : Look::none;
    const auto turn = int(std::ranges::find(m_neighbours, code) - m_neighbours.begin());
    const Verdict verdict = m_trace.visits[code].entry < Visit::dead ? again : Verdict::New;
    pass(turn < m_neighbours.size() ? turn : Look::none, verdict);
    if (verdict == Verdict::Closer)
        m_trace.shortcuts.emplace_back(code, Index(m_trace.entries.size()));
    return add({code, parent, never, from.cost + 1U, quint32(look), from.fromTarget});
}

void Recorder::pass(int turn, Verdict why)
{
    if (m_looks < m_neighbours.size())
        m_trace.looks.end()[m_looks++ - m_neighbours.size()] = Look{quint8(turn), why};
}

void Recorder::take(Index entry, bool skips)
{
    Entry &taken = m_trace.entries[entry];
    taken.poppedAt = m_trace.size();
    Index &first = m_trace.visits[taken.code].expansion;
    first = std::min(first, taken.poppedAt);
    m_trace.expansions.push_back({entry, Index(m_trace.entries.size()), skips});
    m_neighbours = Neighbours(taken.code, m_trace.problem.wheels);
    m_trace.looks.resize(m_trace.looks.size() + size_t(m_neighbours.size()));
    m_looks = 0;
}

void Recorder::beginLayer(Index size)
{
    m_trace.stages.push_back({m_trace.size(), size});
}

Trace Recorder::finish(Outcome outcome, int printed, const QList<Code> &path,
                       std::vector<Index> leftOver)
{
    m_trace.isByDepth = !m_trace.strategy &&
                        std::ranges::is_sorted(m_trace.entries, {},
                                               [](const Entry &entry) { return int(entry.cost); });
    m_trace.outcome = outcome;
    m_trace.printed = printed;
    m_trace.path = path;
    m_trace.leftOver = std::move(leftOver);
    std::ranges::sort(m_trace.shortcuts);
    noteTouches();
    sortByDepth();
    m_trace.peaks = {m_trace.seeds};
    for (Index count = Trace::peakStride; count <= m_trace.size(); count += Trace::peakStride)
        m_trace.peaks.push_back(m_trace.peakQueue(count));
    // A search with no layers is cut into twenty equal stages.
    const Index length = (m_trace.size() + 19) / 20;
    for (Index first = 0; !m_trace.isLayered() && first < m_trace.size(); first += length)
        m_trace.stages.push_back({first, std::min(length, m_trace.size() - first)});
    return std::move(m_trace);
}

Index Recorder::add(const Entry &entry)
{
    const auto index = Index(m_trace.entries.size());
    m_trace.entries.push_back(entry);
    if (Visit &visit = m_trace.visits[entry.code]; visit.entry >= Visit::dead)
        visit.entry = index;
    if (m_trace.size() == 0)
        ++m_trace.seeds;
    else
        ++m_trace.expansions.back().pushed;
    return index;
}

void Recorder::sortByDepth()
{
    std::vector<Index> places; // By rank: how many have it, and then where the next one goes.
    for (const Entry &entry : m_trace.entries) {
        places.resize(std::max<size_t>(places.size(), entry.rank() + 1));
        ++places[entry.rank()];
    }
    std::exclusive_scan(places.begin(), places.end(), places.begin(), Index{0});
    m_trace.byDepth.resize(m_trace.entries.size());
    for (Index index = 0; index < m_trace.entries.size(); ++index)
        m_trace.byDepth[places[m_trace.entries[index].rank()]++] = index;
}

void Recorder::noteTouches()
{
    const int wheels = m_trace.problem.wheels;
    for (auto &digits : m_trace.touchedAt)
        digits.fill(never);
    int untouched = 10 * wheels;
    const auto touch = [&](Code code, int reach, Index at) {
        for (int wheel = wheels - 1; wheel >= 0; --wheel, code /= 10) {
            for (int shift = 10 - reach; shift <= 10 + reach; ++shift) {
                Index &first = m_trace.touchedAt[wheel][(code % 10 + shift) % 10];
                untouched -= first == never;
                first = std::min(first, at);
            }
        }
    };
    Index entry = 0;
    for (Index at = 0; at <= m_trace.size() && untouched > 0; ++at) {
        if (at > 0 && !m_trace.looksOf(at - 1).empty())
            touch(m_trace.expanded(at - 1).code, 1, at);
        for (; entry < m_trace.pushedBefore(at); ++entry)
            touch(m_trace.entries[entry].code, 0, at);
    }
}

Trace traceOf(const Problem &problem, std::span<const Deed> deeds, int printed)
{
    Recorder recorder(problem);
    const Trace &trace = recorder.trace();
    std::set<std::pair<Code, Index>> waiting;
    for (const auto [kind, code] : deeds) {
        if (code >= trace.visits.size())
            continue;
        const auto oldest = waiting.lower_bound({code, 0});
        if (kind == Deed::Push)
            waiting.emplace(code, recorder.push(code));
        else if (oldest != waiting.end() && oldest->first == code)
            recorder.take(waiting.extract(oldest).value().second);
        else
            recorder.take(recorder.seed(code));
    }
    std::vector<Index> leftOver;
    for (const auto &[code, entry] : waiting)
        leftOver.push_back(entry);
    std::ranges::sort(leftOver);
    const Index target = trace.visits[problem.target].entry;
    const bool opened = printed >= 0 && target < Visit::dead;
    return recorder.finish(opened ? Outcome::Opened : Outcome::Stopped, printed,
                           opened ? trace.pathTo(target) : QList<Code>(), leftOver);
}

} // namespace lockstep::lock
