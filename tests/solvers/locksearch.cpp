#include "solvers/lock/analysis.h"
#include "solvers/lock/search.h"
#include "tests/solvers/lockreference.h"
#include "tests/suite.h"

using namespace lockstep;
using namespace lockstep::lock;
using namespace lockstep::test;

namespace {

void checkEntries(const Trace &trace)
{
    for (Index index = 0; index < trace.entries.size(); ++index) {
        const Entry &entry = trace.entries[index];
        QCOMPARE(entry.parent == never, index < trace.seeds);
        QVERIFY(trace.visits[entry.code].entry <= index);
        if (entry.poppedAt != never) {
            QCOMPARE(trace.expansions[entry.poppedAt].entry, index);
            QVERIFY(index < trace.pushedBefore(entry.poppedAt));
        }
        if (entry.parent == never)
            continue;
        const Entry &parent = trace.entries[entry.parent];
        QCOMPARE(int(entry.cost), int(parent.cost) + 1);
        QCOMPARE(
            spell(entry.code, trace.problem.wheels),
            turnsOf(spell(
                parent.code,
                trace.problem.wheels))[entry.look * (trace.strategy == Strategy::OneWay ? 2 : 1)]);
        QVERIFY(index >= trace.pushedBefore(parent.poppedAt));
        QVERIFY(index < trace.expansions[parent.poppedAt].pushed);
    }
}

void checkExpansions(const Trace &trace)
{
    Index peak = trace.seeds;
    for (Index at = 0; at < trace.size(); ++at) {
        const Neighbours neighbours(trace.expanded(at).code, trace.problem.wheels);
        Index joined = 0;
        for (int turn = 0; turn < neighbours.size(); ++turn) {
            const Verdict verdict = trace.verdict(at, turn);
            joined += joins(verdict);
            if (verdict == Verdict::Dead || joins(verdict))
                QCOMPARE(trace.problem.isDead(neighbours[turn]) &&
                             trace.strategy != Strategy::IgnoresDeadEnds,
                         verdict == Verdict::Dead);
            if (verdict == Verdict::Seen || verdict == Verdict::Meets)
                QVERIFY(trace.visits[neighbours[turn]].entry < trace.pushedBefore(at));
        }
        QCOMPARE(joined, trace.expansions[at].pushed - trace.pushedBefore(at));

        const Stage &stage = trace.stages[size_t(trace.stageOf(at))];
        QVERIFY(at >= stage.first && at < stage.first + stage.size);
        const auto waiting = trace.waiting(at, trace.pushedBefore(at), trace.entries.size());
        QCOMPARE(waiting.size(), trace.pushedBefore(at) - at);
        peak = std::max(peak, Index(waiting.size()));
        QCOMPARE(waiting.front(), trace.expansions[at].entry);
        if (trace.strategy == Strategy::BreadthFirst)
            QCOMPARE(int(trace.expanded(at).cost), trace.stageOf(at));
    }
    if (trace.size() > 0)
        QCOMPARE(trace.peakQueue(trace.size() - 1), peak);
}

} // namespace

class LockSearchTest : public QObject
{
    Q_OBJECT

private slots:
    void theJudgesCases()
    {
        QCOMPARE(search(firstSample())->printed, 6);
        QCOMPARE(search({4, 0, 9, {8888}})->printed, 1);
        QCOMPARE(search({4, 0, 0, {}})->printed, 0);
        const Problem walled{4, 0, 8888, {8887, 8889, 8878, 8898, 8788, 8988, 7888, 9888}};
        QCOMPARE(search(walled)->outcome, Outcome::RanDry);
        QCOMPARE(search(walled)->size(), 10000 - 9);
        QCOMPARE(search({4, 0, 0, {0}})->outcome, Outcome::StartDead);
        QCOMPARE(search({4, 0, 1, {1}})->outcome, Outcome::TargetDead);
    }

    void theIndicesAgreeWithAScan()
    {
        Random random(8);
        for (const Strategy strategy : {Strategy::BreadthFirst, Strategy::Bidirectional,
                                        Strategy::AStar, Strategy::DepthFirst}) {
            const Trace trace = *search({4, 0, 5555, {1, 10, 5556}}, strategy);
            for (int round = 0; round < 50; ++round) {
                const auto count = Index(random.below(int(trace.size()) + 1));
                Index peak = trace.seeds;
                for (Index at = 1; at <= count; ++at)
                    peak = std::max(peak, trace.pushedBefore(at) - at);
                QCOMPARE(trace.peakQueue(count), peak);

                const auto chosen = Index(random.below(int(trace.entries.size())));
                const Entry &like = trace.entries[chosen];
                std::vector<Index> same;
                for (Index entry = 0; entry < trace.pushedBefore(count); ++entry) {
                    if (trace.entries[entry].cost == like.cost &&
                        trace.entries[entry].fromTarget == like.fromTarget)
                        same.push_back(entry);
                }
                QVERIFY(std::ranges::equal(
                    trace.atDepth(like.cost, like.fromTarget, trace.pushedBefore(count)), same));
                const QList<Code> path = trace.pathTo(chosen);
                QCOMPARE(trace.pathTo(chosen, 3), path.last(std::min<qsizetype>(3, path.size())));
            }
        }
    }

    void theOpenLockHasTwentyOneLayers()
    {
        const Trace trace = *search({4, 0, 5555, {}});
        QList<Index> sizes;
        for (const Stage &stage : trace.stages)
            sizes.append(stage.size);
        QCOMPARE(sizes.size(), 21);
        QCOMPARE(sizes.first(5), QList<Index>({1, 8, 32, 88, 192}));
        QCOMPARE(sizes[10], 1286);
        QCOMPARE(trace.expanded(1).code, 1000);
        QCOMPARE(trace.expanded(2).code, 9000);
    }

    void everySearchAgreesWithBruteForceOnDenseLocks()
    {
        Random random(1);
        for (int round = 0; round < 6000; ++round) {
            const int wheels = round % 200 == 0 ? 4 : round % 4 == 0 ? 3 : round % 20 == 1 ? 1 : 2;
            const Problem problem = randomLock(wheels, 40 * wheels, random);
            const int answer = bruteForce(problem);
            for (const Strategy strategy : {Strategy::BreadthFirst, Strategy::Bidirectional,
                                            Strategy::AStar, Strategy::DepthFirst}) {
                const Trace trace = *search(problem, strategy);
                const bool mayWander = strategy == Strategy::DepthFirst && answer >= 0;
                QVERIFY2(mayWander ? trace.printed >= answer : trace.printed == answer,
                         qPrintable(toText(problem)));
                QCOMPARE(trace.path.size(), trace.printed + 1);
                QCOMPARE(replays(problem, trace.path), answer >= 0);
            }
        }
    }

    void tracesAreConsistent()
    {
        Random random(2);
        for (int round = 0; round < 150; ++round) {
            const Problem problem = randomLock(round % 25 == 0 ? 3 : 1 + round % 2, 60, random);
            for (int index = 0; index < strategyCount; ++index) {
                if (Strategy(index) == Strategy::NoSeenSet)
                    continue; // It nearly always runs to the cap; a short run follows.
                const Trace trace = *search(problem, Strategy(index));
                checkEntries(trace);
                checkExpansions(trace);
                QVERIFY2(!QTest::currentTestFailed(), qPrintable(toText(problem)));
            }
        }
        const Trace repeating = *search({2, 0, 22, {1}}, Strategy::NoSeenSet);
        checkEntries(repeating);
        checkExpansions(repeating);
    }

    void analysisAgreesWithBruteForce()
    {
        QCOMPARE(toText(analyse(firstSample())->shortestPaths), "58");
        Random random(3);
        for (int round = 0; round < 400; ++round) {
            const Problem problem = randomLock(round % 8 == 0 ? 3 : 2, 90, random);
            const Analysis analysis = *analyse(problem);
            QCOMPARE(analysis.answer, bruteForce(problem));
            const auto outward = reachable(problem);
            const auto inward =
                reachable({problem.wheels, problem.target, problem.start, problem.deadEnds});
            for (Code code = 0; code < codeCount(problem.wheels); ++code) {
                const std::string name = spell(code, problem.wheels);
                const int distance = outward.contains(name) ? outward.at(name).distance : -1;
                QCOMPARE(std::max(-1, analysis.distances[code]), distance);
                QCOMPARE(std::ranges::count(analysis.onShortestPaths, code),
                         inward.contains(name) && distance >= 0 &&
                             distance + inward.at(name).distance == analysis.answer);
            }
            if (analysis.answer >= 0) {
                QVERIFY(analysis.shortestPaths ==
                        outward.at(spell(problem.target, problem.wheels)).ways);
                continue;
            }
            QCOMPARE(bruteForce({problem.wheels, problem.start, problem.target, analysis.seal}),
                     -1);
            for (const Code code : analysis.seal)
                QVERIFY(problem.isDead(code));
        }
    }

    void longWorkStopsWhenAsked()
    {
        const Problem problem{6, 0, 555555, {}};
        QVERIFY(!search(problem, Strategy::BreadthFirst, stopAt(3)));
        QVERIFY(!analyse(problem, stopAt(3)));
        QVERIFY(!symptoms(problem, stopAt(3)));
    }

    void resizingKeepsTheRightmostWheels()
    {
        QCOMPARE(withWheels(firstSample(), 3), Problem({3, 0, 202, {201, 101, 102}}));
        QCOMPARE(withWheels(firstSample(), 6).deadEnds, firstSample().deadEnds);
    }
};

LOCKSTEP_SUITE(LockSearchTest)
#include "locksearch.moc"
