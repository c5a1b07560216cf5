#include "solvers/lock/search.h"

#include "solvers/lock/recorder.h"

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
            m_best.push(priority(entry));
        else
            m_line.push_back(entry);
    }

    Index pop()
    {
        Index entry = 0;
        if (m_trace.strategy == Strategy::AStar) {
            entry = never - Index(m_best.top()); // A priority's low half names its entry.
            m_best.pop();
        } else if (m_trace.isStack()) {
            entry = m_line.back();
            m_line.pop_back();
        } else {
            entry = m_line.front();
            m_line.pop_front();
        }
        return entry;
    }

private:
    /// Lower leaves sooner: least estimate, then most turns made, then newest.
    quint64 priority(Index index) const
    {
        const Entry &entry = m_trace.entries[index];
        const auto left =
            quint64(freeDistance(entry.code, m_trace.problem.target, m_trace.problem.wheels));
        return (entry.cost + left) << 40 | left << 32 | (never - index);
    }

    const Trace &m_trace;
    std::deque<Index> m_line;
    std::priority_queue<quint64, std::vector<quint64>, std::greater<>> m_best;
};

/// The layer-by-layer template. Every other strategy, right or wrong, changes a line of it.
class Search
{
public:
    Search(const Problem &problem, Strategy strategy, Order order)
        : m_recorder(problem, strategy, order)
    {
        if (is(Strategy::AStar))
            m_bestCost.resize(m_trace.visits.size());
    }

    std::optional<Trace> run(const Progress &progress)
    {
        seed();
        while (!m_outcome) {
            Frontier &frontier = nextFrontier();
            const Index size = frontier.size();
            if (size == 0) {
                const bool targetDead = m_trace.visits[m_trace.problem.target].entry == Visit::dead;
                finish(targetDead ? Outcome::TargetDead : Outcome::RanDry);
                break;
            }
            if (m_trace.isLayered())
                m_recorder.beginLayer(size);
            for (Index taken = 0;
                 taken < (is(Strategy::SizeInLoop) ? frontier.size() : size) && !m_outcome;
                 ++taken) {
                if (m_trace.size() % 4096 == 0 && !report(progress))
                    return std::nullopt;
                expand(frontier);
                m_step += is(Strategy::StepPerCode);
            }
            if (is(Strategy::SizeInLoop))
                m_recorder.endLayer();
            m_step += !is(Strategy::StepPerCode);
        }
        if (!report(progress))
            return std::nullopt;
        std::vector<Index> leftOver;
        for (Frontier &frontier : m_frontiers) {
            while (frontier.size() > 0)
                leftOver.push_back(frontier.pop());
        }
        return m_recorder.finish(*m_outcome, m_printed, m_path, std::move(leftOver));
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
        if (m_trace.visits[problem.start].entry == Visit::dead && !is(Strategy::NoDeadStartCheck) &&
            !is(Strategy::IgnoresDeadEnds))
            return finish(Outcome::StartDead);
        if (is(Strategy::Bidirectional) && m_trace.visits[problem.target].entry == Visit::dead)
            return finish(Outcome::TargetDead);
        m_frontiers[0].push(m_recorder.seed(problem.start));
        if (is(Strategy::Bidirectional) && problem.start != problem.target)
            m_frontiers[1].push(m_recorder.seed(problem.target, true));
    }

    /// From both ends, the smaller frontier goes next; if it is empty, its end is sealed in.
    Frontier &nextFrontier()
    {
        const bool fromTarget =
            m_trace.hasTwoEnds() && m_frontiers[1].size() < m_frontiers[0].size();
        return m_frontiers[fromTarget];
    }

    void expand(Frontier &frontier)
    {
        const Index index = frontier.pop();
        const Entry entry = m_trace.entries[index];
        const bool skips =
            skipsRepeats(*m_trace.strategy) && m_trace.visits[entry.code].expansion != never;
        m_recorder.take(index, skips);
        if (skips)
            return;
        if (entry.code == m_trace.problem.target && !entry.fromTarget &&
            !testsOnJoining(*m_trace.strategy))
            return open(m_trace.pathTo(index), m_trace.isLayered() ? m_step : int(entry.cost));
        const Neighbours neighbours(entry.code, m_trace.problem.wheels);
        const int places = neighbours.size() - (is(Strategy::MissesWheel) ? 2 : 0);
        for (int place = 0; place < places && !m_outcome; place += is(Strategy::OneWay) ? 2 : 1) {
            const int turn = m_trace.order.turnAt(place, m_trace.problem.wheels);
            tryNeighbour(index, entry, turn, neighbours[turn]);
        }
    }

    void tryNeighbour(Index index, const Entry &entry, int turn, Code next)
    {
        Index known = m_trace.visits[next].entry;
        if (known == Visit::dead && is(Strategy::IgnoresDeadEnds))
            known = never;
        if (is(Strategy::NoWraparound) && wraps(entry.code, next, turn))
            return m_recorder.pass(turn, Verdict::OffTheEnd);
        if (known == Visit::dead)
            return m_recorder.pass(turn, Verdict::Dead);
        if (known != never && is(Strategy::Bidirectional) &&
            m_trace.entries[known].fromTarget != entry.fromTarget) {
            m_recorder.pass(turn, Verdict::Meets);
            return entry.fromTarget ? meet(known, index) : meet(index, known);
        }
        if (known != never && !mayRejoin(next, entry.cost + 1))
            return m_recorder.pass(turn, Verdict::Seen);
        if (isMistake(*m_trace.strategy) && m_trace.entries.size() == pushCap)
            return finish(Outcome::Capped);
        const Index joined =
            m_recorder.push(next, is(Strategy::AStar) ? Verdict::Closer : Verdict::Repeat);
        m_frontiers[entry.fromTarget].push(joined);
        if (is(Strategy::AStar))
            m_bestCost[next] = entry.cost + 1;
        if (testsOnJoining(*m_trace.strategy) && next == m_trace.problem.target)
            open(m_trace.pathTo(joined), m_step + !is(Strategy::OneTooFew));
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
        m_path = path;
        m_printed = printed;
        finish(Outcome::Opened);
    }

    void finish(Outcome outcome) { m_outcome = outcome; }

    Recorder m_recorder;
    const Trace &m_trace = m_recorder.trace();
    std::array<Frontier, 2> m_frontiers{Frontier(m_trace), Frontier(m_trace)};
    std::vector<quint32> m_bestCost;
    int m_step = is(Strategy::OneTooMany);
    std::optional<Outcome> m_outcome;
    int m_printed = -1;
    QList<Code> m_path;
};

} // namespace

std::optional<Trace> search(const Problem &problem, Strategy strategy, const Progress &progress,
                            Order order)
{
    return Search(problem, strategy, order).run(progress);
}

} // namespace lockstep::lock
