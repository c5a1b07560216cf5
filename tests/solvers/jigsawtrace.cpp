#include "solvers/jigsaw/trace.h"
#include "tests/solvers/jigsawreference.h"
#include "tests/suite.h"

#include <map>

using namespace lockstep;
using namespace lockstep::jigsaw;
using namespace lockstep::test;

namespace {

/// Plays the events on a board, and compares each moment with what the trace says unaided.
void replay(const Trace &trace)
{
    const Problem &problem = trace.problem;
    Placement board(problem.size());
    QList<Index> built(problem.size());
    std::map<Index, std::vector<Index>> children;
    Index tries = 0;
    Index chains = 0;
    for (Index at = 0; at < trace.size(); ++at) {
        const Event &event = trace.events[at];
        if (event.kind == Event::Reject || event.kind == Event::Place) {
            QCOMPARE(trace.events[at - 1].kind, Event::Try);
            QCOMPARE(trace.verdicts[tries - 1], at);
            const bool fits = event.place == 0 || joins(problem.pieceIn(board[event.place - 1]),
                                                        problem.pieceIn(event.slot()));
            QCOMPARE(event.kind == Event::Place, fits);
            children[event.parent].push_back(at);
        }
        if (event.kind == Event::Place) {
            QVERIFY(std::exchange(board[event.place], event.slot()).isEmpty());
            ++built[event.place];
        }
        if (event.kind == Event::TakeBack)
            QCOMPARE(std::exchange(board[event.place], {}), event.slot());
        tries += event.kind == Event::Try;
        chains += event.kind == Event::Found;
        QCOMPARE(event.tries, tries);
        QCOMPARE(event.chains, chains);
        QCOMPARE(trace.placementAt(at), board);
        QCOMPARE(trace.partialChainsAt(at), built);
    }
    QCOMPARE(trace.childrenOf(never), children[never]);
    for (const Index place : trace.places)
        QCOMPARE(trace.childrenOf(place), children[place]);
}

} // namespace

class JigsawTraceTest : public QObject
{
    Q_OBJECT

private slots:
    void recordsWhatBacktrackingDoes()
    {
        Random random(1);
        for (int round = 0; round < 60; ++round) {
            const Problem problem = randomJigsaw(1 + round % 5, random.between(2, 4), random);
            const Trace trace = *search(problem);
            const Rows rows(problem);
            QVERIFY(!trace.isCapped);
            QCOMPARE(trace.events.back().tries, rows.tries);
            QCOMPARE(trace.partialChainsAt(trace.size() - 1), rows.byLength);
            QList<Chain> chains;
            for (const Index found : trace.finds)
                chains.append(trace.placementAt(found));
            QCOMPARE(chains, rows.chains);
            replay(trace);
        }
    }

    void aCapMayFallOnAnyEvent()
    {
        const Problem problem = jigsawOf("4524 6134 3872");
        const Index whole = search(problem)->size();
        for (Index cap = 1; cap <= whole; ++cap) {
            const Trace trace = *search(problem, {}, cap);
            QCOMPARE(trace.size(), cap);
            QCOMPARE(trace.isCapped, cap < whole);
            replay(trace);
        }
    }

    void theLargestIsCappedOrStopped()
    {
        Random random(2);
        const Problem problem = randomJigsaw(maxPieces, 4, random);
        QCOMPARE(search(problem)->size(), eventCap);
        QVERIFY(!search(problem, stopAt(2)));
    }
};

LOCKSTEP_SUITE(JigsawTraceTest)
#include "jigsawtrace.moc"
