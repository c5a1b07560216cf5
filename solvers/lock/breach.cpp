#include "solvers/lock/breach.h"

#include "solvers/core/tr.h"
#include "solvers/lock/recording.h"

#include <algorithm>

namespace lockstep::lock {
namespace {

class Inspection
{
public:
    Inspection(const Trace &trace, const Analysis &analysis)
        : m_trace(trace), m_problem(trace.problem), m_distances(analysis.distances),
          m_shortestWays(analysis.onShortestPaths), m_answer(analysis.answer),
          m_hasAnswered(trace.outcome != Outcome::Unfinished),
          m_isShort(m_hasAnswered && trace.printed >= 0 &&
                    (m_answer < 0 || trace.printed < m_answer)),
          m_isLong(m_answer >= 0 &&
                   (!m_hasAnswered || trace.printed < 0 || trace.printed > m_answer))
    {}

    std::optional<Breach> first() const
    {
        if (m_hasAnswered && m_trace.printed == m_answer)
            return std::nullopt;
        // With the takes alone, no move and no depth is known.
        if (std::ranges::all_of(m_trace.entries,
                                [](const Entry &entry) { return entry.parent == never; }))
            return std::nullopt;
        const int depth = depthOfTarget();
        const bool searchesRightly = depth >= 0 && depth == m_answer && m_hasAnswered;
        // If its way to the target is a shortest one, whatever else it did was harmless.
        for (Index at = 0; at < m_trace.size(); ++at) {
            const auto breach = within(at);
            if (breach && (!searchesRightly || breach->rule == Breach::PassesTarget))
                return breach;
        }
        if (searchesRightly && m_trace.printed != -1 && stopsAtTarget())
            return Breach{Breach::Miscounts, m_trace.size(), m_problem.target, 0, depth};
        if (m_isLong && depth > m_answer && m_trace.printed == depth)
            return detour();
        if (m_hasAnswered && m_trace.printed == -1 && !m_trace.leftOver.empty() &&
            m_trace.seeds == 1)
            return Breach{Breach::StopsEarly, m_trace.size(),
                          m_trace.entries[m_trace.leftOver.front()].code};
        return std::nullopt;
    }

private:
    bool isFromStart(Index entry) const { return m_trace.pathTo(entry).front() == m_problem.start; }

    /// Whether some code waited at two depths at once. A recording does not say which was taken.
    bool hasDoubtfulDepths() const
    {
        return std::ranges::any_of(m_trace.entries, [this](const Entry &entry) {
            const Entry &first = m_trace.entries[m_trace.visits[entry.code].entry];
            return entry.parent != never && entry.cost != first.cost &&
                   first.poppedAt > m_trace.entries[entry.parent].poppedAt;
        });
    }

    /// The turns of its way from the start to the target, or -1 if the recording shows none.
    int depthOfTarget() const
    {
        if (hasDoubtfulDepths())
            return -1;
        if (const Index target = m_trace.visits[m_problem.target].entry; target < Visit::dead)
            return isFromStart(target) ? int(m_trace.entries[target].cost) : -1;
        // Many programs return on sight of the target, which then never joins.
        const Index last = m_trace.expansions.back().entry;
        const Entry &taken = m_trace.entries[last];
        const bool sees = m_hasAnswered && m_trace.printed >= 0 && isFromStart(last) &&
                          freeDistance(taken.code, m_problem.target, m_problem.wheels) == 1;
        return sees ? int(taken.cost) + 1 : -1;
    }

    /// One that goes on may be answering about some other code.
    bool stopsAtTarget() const
    {
        const Visit &target = m_trace.visits[m_problem.target];
        return target.expansion != never
                   ? target.expansion + 1 == m_trace.size()
                   : target.entry == never ||
                         target.entry >= m_trace.pushedBefore(m_trace.size() - 1);
    }

    std::optional<Breach> within(Index at) const
    {
        const Code code = m_trace.expanded(at).code;
        const Index begin = m_trace.pushedBefore(at);
        bool pushes = false;
        for (Index entry = begin; entry < m_trace.expansions[at].pushed; ++entry) {
            const Entry &joined = m_trace.entries[entry];
            if (joined.parent == never)
                continue;
            pushes = true;
            if (freeDistance(code, joined.code, m_problem.wheels) > 1)
                return Breach{Breach::NotOneTurn, at, code, joined.code};
        }
        const bool isFirst = m_trace.visits[code].expansion == at;
        const bool isLast = at + 1 == m_trace.size();
        if (pushes && m_isShort && m_problem.isDead(code))
            return Breach{Breach::DeadEnd, at, code};
        if (!m_hasAnswered && !isFirst && (pushes || m_trace.expanded(at - 1).code == code) &&
            (code != m_problem.start || at > 40))
            return Breach{Breach::Repeats, at, code};
        if (m_isLong && code == m_problem.target && pushes && !isLast &&
            isFromStart(m_trace.expansions[at].entry) && (m_answer == 0 || m_trace.printed == -1))
            return Breach{Breach::PassesTarget, at, code};
        // The last expansion may have broken off, unless the queue then ran dry.
        if (!m_isLong || !isFirst || code == m_problem.target || m_problem.isDead(code) ||
            (isLast && (m_trace.printed != -1 || !m_hasAnswered || !m_trace.leftOver.empty())))
            return std::nullopt;
        std::optional<Breach> skipped;
        for (const Code next : Neighbours(code, m_problem.wheels)) {
            const bool isKnown = m_trace.visits[next].entry < m_trace.expansions[at].pushed;
            // A search from both ends has had the target from its first step.
            if (isKnown || m_problem.isDead(next) ||
                (next == m_problem.target && m_trace.printed >= 0 && isLast))
                continue;
            if (!skipped || freeDistance(next, m_problem.target, m_problem.wheels) <
                                freeDistance(skipped->other, m_problem.target, m_problem.wheels))
                skipped = {Breach::SkipsNeighbour, at, code, next};
        }
        return skipped;
    }

    /// Where it first came late to a code of a shortest way, or to one that led there.
    std::optional<Breach> detour() const
    {
        const auto isLate = [&](Index each) {
            const Entry &entry = m_trace.entries[each];
            return entry.parent != never && int(entry.cost) > m_distances[entry.code];
        };
        Index entry = never;
        for (const Code code : m_shortestWays) {
            if (const Index first = m_trace.visits[code].entry;
                first < Visit::dead && isLate(first))
                entry = std::min(entry, first);
        }
        if (entry == never)
            return std::nullopt;
        while (isLate(m_trace.entries[entry].parent))
            entry = m_trace.entries[entry].parent;
        const Entry &late = m_trace.entries[entry];
        const Entry &parent = m_trace.entries[late.parent];
        for (const Code nearer : Neighbours(late.code, m_problem.wheels)) {
            if (m_distances[nearer] == m_distances[late.code] - 1 && m_distances[nearer] >= 0 &&
                m_trace.visits[nearer].expansion > parent.poppedAt)
                return Breach{Breach::DeeperFirst, parent.poppedAt, parent.code, nearer,
                              int(parent.cost)};
        }
        return std::nullopt;
    }

    const Trace &m_trace;
    const Problem &m_problem;
    const std::vector<int> &m_distances;
    const std::vector<Code> &m_shortestWays;
    int m_answer;
    bool m_hasAnswered;
    bool m_isShort; ///< It claims a way that there is not.
    bool m_isLong;  ///< It misses the shortest way.
};

} // namespace

std::optional<Breach> firstBreach(const Trace &trace, const Analysis &analysis)
{
    return Inspection(trace, analysis).first();
}

QString describe(const Breach &breach, const Trace &trace, const Analysis &analysis)
{
    const QString code = toText(breach.code, trace.problem.wheels);
    const QString other = toText(breach.other, trace.problem.wheels);
    switch (breach.rule) {
    case Breach::DeadEnd:
        return (breach.code == trace.problem.start
                    ? Tr::tr("Its search goes on from the start %1, which is a dead end: the lock "
                             "is jammed before any turn.")
                    : Tr::tr(
                          "Its search goes on from %1, which is a dead end: the lock jams there."))
            .arg(code);
    case Breach::NotOneTurn:
        return Tr::tr("Its search goes from %1 to %2, which is not one turn away.")
            .arg(code, other);
    case Breach::SkipsNeighbour:
        return Tr::tr("Its search takes %1 and leaves out %2, which is one turn away, new, and no "
                      "dead end.")
            .arg(code, other);
    case Breach::DeeperFirst:
        return Tr::tr("Its search takes %1, at depth %2, before %3, at depth %4. It keeps the "
                      "longer way to a neighbour that they share.")
            .arg(code, QString::number(breach.turns), other,
                 QString::number(analysis.distances[breach.other]));
    case Breach::Repeats:
        return Tr::tr("Its search takes %1 again, which it has taken before.").arg(code);
    case Breach::PassesTarget:
        return Tr::tr("Its search takes the target %1 and goes on.").arg(code);
    case Breach::Miscounts:
        return Tr::tr("Its search is right, and finds %1 in %Ln turn(s). It is the counting that "
                      "goes wrong.",
                      nullptr, breach.turns)
            .arg(code);
    case Breach::StopsEarly:
        break;
    }
    return Tr::tr("Its search gives up while %1 still waits.").arg(code);
}

std::optional<Trace> traceOf(const Problem &problem, const Failure &failure)
{
    const std::vector<Deed> deeds = readDeeds(failure.recording, problem.wheels);
    if (std::ranges::find(deeds, Deed::Take, &Deed::kind) == deeds.end())
        return std::nullopt;
    bool isNumber = false;
    const int printed = failure.printed.toInt(&isNumber);
    Trace trace = traceOf(problem, deeds, isNumber ? printed : -1);
    if (!isNumber || deeds.size() == maxDeeds)
        trace.outcome = Outcome::Unfinished;
    return trace;
}

} // namespace lockstep::lock
