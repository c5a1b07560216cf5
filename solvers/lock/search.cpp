#include "solvers/lock/search.h"

#include <algorithm>
#include <deque>
#include <queue>

namespace lockstep::lock {
namespace {

/// The entries that wait, in the order that a strategy takes them.
class Frontier
{
public:
    explicit Frontier(const Trace &trace) : m_trace(trace) {}

    Index size() const { return Index(m_line.size() + m_best.size()); }

    void push(Index entry)
    {
        if (m_trace.strategy == Strategy::AStar)
            m_best.push(m_trace.priority(entry));
        else
            m_line.push_back(entry);
    }

    Index pop()
    {
        Index entry = 0;
        if (m_trace.strategy == Strategy::AStar) {
            entry = never - Index(m_best.top()); // A priority's low half names its entry.
            m_best.pop();
        } else if (usesStack(m_trace.strategy)) {
            entry = m_line.back();
            m_line.pop_back();
        } else {
            entry = m_line.front();
            m_line.pop_front();
        }
        return entry;
    }

private:
    const Trace &m_trace;
    std::deque<Index> m_line;
    std::priority_queue<quint64, std::vector<quint64>, std::greater<>> m_best;
};

/// The layer-by-layer template. Every other strategy, right or wrong, changes a line of it.
class Search
{
public:
    Search(const Problem &problem, Strategy strategy)
    {
        m_trace.problem = problem;
        m_trace.strategy = strategy;
        const Code codes = codeCount(problem.wheels);
        m_trace.visits.resize(codes);
        for (const Code code : problem.deadEnds)
            m_trace.visits[code].entry = Visit::dead;
        // Untouched pages cost nothing, whereas growing would hold two copies for a moment.
        m_trace.entries.reserve(is(Strategy::AStar) ? size_t{2} * codes : codes);
        m_trace.expansions.reserve(m_trace.entries.capacity());
        if (is(Strategy::AStar))
            m_bestCost.resize(codes);
    }

    std::optional<Trace> run(const Progress &progress)
    {
        seed();
        while (!m_over) {
            Frontier &frontier = nextFrontier();
            const Index size = frontier.size();
            if (size == 0) {
                const bool targetDead = m_trace.visits[m_trace.problem.target].entry == Visit::dead;
                finish(targetDead ? Outcome::TargetDead : Outcome::RanDry);
                break;
            }
            m_trace.stages.push_back({m_trace.size(), size});
            for (Index taken = 0; taken < size && !m_over; ++taken) {
                if (m_trace.size() % 4096 == 0 && !report(progress))
                    return std::nullopt;
                expand(frontier);
                m_step += is(Strategy::StepPerCode);
            }
            m_step += !is(Strategy::StepPerCode);
        }
        if (!report(progress))
            return std::nullopt;
        if (!worksInLayers(m_trace.strategy))
            cutIntoEqualStages();
        return std::move(m_trace);
    }

private:
    bool is(Strategy strategy) const { return m_trace.strategy == strategy; }

    bool report(const Progress &progress) const
    {
        const auto pushed = qint64(m_trace.entries.size());
        const qint64 layer = m_trace.size() == 0 ? 0 : m_trace.expanded(m_trace.size() - 1).cost;
        return progress.report(
            {std::min(1.0, double(pushed) / double(m_trace.visits.size())), layer, pushed});
    }

    void seed()
    {
        const Problem &problem = m_trace.problem;
        if (m_trace.visits[problem.start].entry == Visit::dead && !is(Strategy::NoDeadStartCheck))
            return finish(Outcome::StartDead);
        if (is(Strategy::Bidirectional) && m_trace.visits[problem.target].entry == Visit::dead)
            return finish(Outcome::TargetDead);
        push({.code = problem.start});
        if (is(Strategy::Bidirectional) && problem.start != problem.target)
            push({.code = problem.target, .fromTarget = 1});
        m_trace.seeds = Index(m_trace.entries.size());
    }

    /// From both ends, the smaller frontier goes next; if it is empty, its end is sealed in.
    Frontier &nextFrontier()
    {
        const bool fromTarget = m_trace.seeds == 2 && m_frontiers[1].size() < m_frontiers[0].size();
        return m_frontiers[fromTarget];
    }

    void push(const Entry &entry)
    {
        const auto index = Index(m_trace.entries.size());
        m_trace.entries.push_back(entry);
        if (Visit &visit = m_trace.visits[entry.code]; visit.entry >= Visit::dead)
            visit.entry = index;
        if (is(Strategy::AStar))
            m_bestCost[entry.code] = entry.cost;
        m_frontiers[entry.fromTarget].push(index);
    }

    void expand(Frontier &frontier)
    {
        const Index index = frontier.pop();
        const Index now = m_trace.size();
        m_trace.entries[index].poppedAt = now;
        m_trace.expansions.push_back({index, Index(m_trace.entries.size())});
        m_trace.lastTurns = 0;

        const Entry entry = m_trace.entries[index];
        Index &firstExpansion = m_trace.visits[entry.code].expansion;
        firstExpansion = std::min(firstExpansion, now);
        if (m_trace.isSkipped(now))
            return;
        if (entry.code == m_trace.problem.target && !entry.fromTarget &&
            !is(Strategy::TestOnJoining)) {
            const int turns = worksInLayers(m_trace.strategy) ? m_step : int(entry.cost);
            return open(m_trace.pathTo(index), turns);
        }
        const Neighbours neighbours(entry.code, m_trace.problem.wheels);
        for (int turn = 0; turn < neighbours.size() && !m_over; ++turn)
            tryNeighbour(index, entry, turn, neighbours[turn]);
        m_trace.expansions.back().pushed = Index(m_trace.entries.size());
    }

    void tryNeighbour(Index index, const Entry &entry, int turn, Code next)
    {
        ++m_trace.lastTurns;
        const Visit visit = m_trace.visits[next];
        if (visit.entry == Visit::dead ||
            (is(Strategy::NoWraparound) && wraps(entry.code, next, turn)))
            return;
        if (visit.entry != never && is(Strategy::Bidirectional) &&
            m_trace.entries[visit.entry].fromTarget != entry.fromTarget)
            return entry.fromTarget ? meet(visit.entry, index) : meet(index, visit.entry);
        if (visit.entry != never && !mayRejoin(next, entry.cost + 1))
            return;
        if (isMistake(m_trace.strategy) && m_trace.entries.size() == pushCap) {
            --m_trace.lastTurns;
            return finish(Outcome::Capped);
        }
        push({next, index, never, entry.cost + 1U, quint32(turn), entry.fromTarget});
        if (is(Strategy::TestOnJoining) && next == m_trace.problem.target)
            open(m_trace.pathTo(Index(m_trace.entries.size() - 1)), m_step + 1);
    }

    bool mayRejoin(Code code, quint32 cost) const
    {
        return is(Strategy::NoSeenSet) || (is(Strategy::AStar) && cost < m_bestCost[code]) ||
               (is(Strategy::MarkOnLeaving) && m_trace.visits[code].expansion == never);
    }

    /// Whole layers alternate, so no shorter meeting can have been missed.
    void meet(Index fromStart, Index fromTarget)
    {
        QList<Code> back = m_trace.pathTo(fromTarget);
        std::ranges::reverse(back);
        const QList<Code> path = m_trace.pathTo(fromStart) + back;
        open(path, int(path.size()) - 1);
    }

    void open(const QList<Code> &path, int printed)
    {
        m_trace.path = path;
        m_trace.printed = printed;
        finish(Outcome::Opened);
    }

    void finish(Outcome outcome)
    {
        m_trace.outcome = outcome;
        m_over = true;
    }

    void cutIntoEqualStages()
    {
        constexpr Index stages = 20;
        const Index length = (m_trace.size() + stages - 1) / stages;
        m_trace.stages.clear();
        for (Index first = 0; first < m_trace.size(); first += length)
            m_trace.stages.push_back({first, std::min(length, m_trace.size() - first)});
    }

    Trace m_trace;
    std::array<Frontier, 2> m_frontiers{Frontier(m_trace), Frontier(m_trace)};
    std::vector<quint32> m_bestCost;
    int m_step = 0;
    bool m_over = false;
};

} // namespace

std::optional<Trace> search(const Problem &problem, Strategy strategy, const Progress &progress)
{
    return Search(problem, strategy).run(progress);
}

} // namespace lockstep::lock
