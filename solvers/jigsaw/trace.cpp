#include "solvers/jigsaw/trace.h"

#include <algorithm>

namespace lockstep::jigsaw {
namespace {

class Recorder
{
public:
    Recorder(const Problem &problem, const Progress &progress, Index cap)
        : m_progress(progress), m_cap(cap), m_used(size_t(problem.size()))
    {
        m_trace.problem = problem;
        m_trace.placesBySlot.resize(m_used.size());
    }

    std::optional<Trace> run()
    {
        if (!fill(0, never) && !m_trace.isCapped)
            return std::nullopt;
        return std::move(m_trace);
    }

private:
    // Each of these returns false when the recording is over.

    bool fill(int place, Index parent)
    {
        for (size_t piece = 0; piece < m_used.size(); ++piece) {
            for (int turn = 0; turn < turnCount && !m_used[piece]; ++turn) {
                if (!attempt({Event::Try, quint8(place), quint8(piece), quint8(turn), parent}))
                    return false;
            }
        }
        return true;
    }

    bool attempt(const Event &event)
    {
        const Problem &problem = m_trace.problem;
        if (!record(event, Event::Try))
            return false;
        if (event.parent != never && !joins(problem.pieceIn(m_trace.events[event.parent].slot()),
                                            problem.pieceIn(event.slot())))
            return record(event, Event::Reject);

        const Index placed = m_trace.size();
        const bool isLast = event.place + 1 == problem.size();
        m_used[event.piece] = true;
        if (!record(event, Event::Place) ||
            !(isLast ? record(event, Event::Found) : fill(event.place + 1, placed)) ||
            !record(event, Event::TakeBack))
            return false;
        m_used[event.piece] = false;
        m_trace.events[placed].takenBack = m_trace.size() - 1;
        return true;
    }

    bool record(Event event, Event::Kind kind)
    {
        const Index index = m_trace.size();
        m_trace.isCapped = index == m_cap;
        if (m_trace.isCapped ||
            (index % 16384 == 0 && !m_progress.report({double(index) / m_cap, event.place, index})))
            return false;
        if (kind == Event::Reject || kind == Event::Place)
            m_trace.verdicts.push_back(index);
        if (kind == Event::Place) {
            m_trace.places.push_back(index);
            m_trace.placesBySlot[event.place].push_back(index);
        }
        if (kind == Event::Found)
            m_trace.finds.push_back(index);
        event.kind = kind;
        event.tries = Index(m_trace.verdicts.size()) + (kind == Event::Try);
        event.chains = Index(m_trace.finds.size());
        m_trace.events.push_back(event);
        return true;
    }

    const Progress &m_progress;
    Index m_cap;
    std::vector<bool> m_used;
    Trace m_trace;
};

} // namespace

Placement Trace::placementAt(Index event) const
{
    Placement placement(problem.size());
    const bool stands = events[event].kind == Event::Place || events[event].kind == Event::Found;
    for (Index at = stands ? event : events[event].parent; at != never; at = events[at].parent)
        placement[events[at].place] = events[at].slot();
    return placement;
}

std::vector<Index> Trace::childrenOf(Index parent) const
{
    std::vector<Index> children;
    Index attempt = parent == never ? 0 : parent + 1;
    while (attempt + 1 < size() && events[attempt].kind == Event::Try) {
        const Event &verdict = events[attempt + 1];
        children.push_back(attempt + 1);
        if (verdict.kind == Event::Place && verdict.takenBack == never)
            break;
        attempt = verdict.kind == Event::Place ? verdict.takenBack + 1 : attempt + 2;
    }
    return children;
}

QList<Index> Trace::partialChainsAt(Index event) const
{
    QList<Index> counts;
    for (const std::vector<Index> &built : placesBySlot)
        counts.append(Index(std::ranges::upper_bound(built, event) - built.begin()));
    return counts;
}

std::optional<Trace> search(const Problem &problem, const Progress &progress, Index cap)
{
    return Recorder(problem, progress, cap).run();
}

} // namespace lockstep::jigsaw
