#include "solvers/lock/answer.h"
#include "solvers/lock/generator.h"
#include "solvers/lock/search.h"
#include "solvers/lock/sweep.h"
#include "tests/solvers/lockreference.h"
#include "tests/suite.h"

using namespace lockstep;
using namespace lockstep::lock;
using namespace lockstep::test;

namespace {

bool sweepGives(const Problem &problem, int answer)
{
    const auto isShortest = [&](const QList<Code> &path) {
        return path.size() == answer + 1 && (answer < 0 || replays(problem, path));
    };
    return sweepTurns(problem) == answer && isShortest(*sweepPath(problem)) &&
           fewestTurns(problem) == answer && isShortest(*shortestPath(problem));
}

/// @p small on a larger lock: its wheels stand at @p shift places from the right, and dead ends
/// wall off every turn of the others, so that its answer stays the same.
Problem embedded(const Problem &small, int wheels, int shift)
{
    const Code scale = codeCount(shift);
    Problem large{wheels, small.start * scale, small.target * scale, {}};
    for (const Code code : small.deadEnds)
        large.deadEnds.append(code * scale);
    for (Code code = 0; code < codeCount(small.wheels); ++code) {
        for (const Code next : Neighbours(code * scale, wheels)) {
            if (next / scale % codeCount(small.wheels) == code)
                large.deadEnds.append(next);
        }
    }
    return large;
}

} // namespace

class LockSweepTest : public QObject
{
    Q_OBJECT

private slots:
    void agreesWithTheTracedSearch()
    {
        constexpr std::array rounds{300, 1500, 1500, 600, 30, 4};
        Random random(5);
        for (int wheels = 1; wheels <= maxTracedWheels; ++wheels) {
            for (int round = 0; round < rounds[wheels - 1]; ++round) {
                const Problem problem = randomLock(wheels, round % 2 ? 5 : 45 * wheels, random);
                QVERIFY2(sweepGives(problem, search(problem)->printed),
                         qPrintable(toText(problem).left(400)));
            }
        }
    }

    void agreesWithItWhereAFewDeadEndsCrowdBothEnds()
    {
        Random random(8);
        for (int round = 0; round < 3000; ++round) {
            Problem problem = randomLock(4, 0, random);
            problem.target = problem.start;
            for (int turns = round % 6; turns > 0; --turns)
                problem.target = Neighbours(problem.target, 4)[random.below(8)];
            for (int left = random.below(40); left > 0; --left)
                problem.deadEnds.append(
                    Neighbours(left % 3 ? problem.target : problem.start, 4)[random.below(8)]);
            QVERIFY2(sweepGives(problem, search(problem)->printed), qPrintable(toText(problem)));
        }
    }

    void agreesWithItInCorridors()
    {
        Random random(9);
        for (int round = 0; round < 300; ++round) {
            Problem problem = *generate({.answer = random.between(22, 150)}, random.seed());
            const QList<Code> path = search(problem)->path;
            const Code inside = path[random.between(1, int(path.size()) - 1)];
            // As it is, blocked, with the target part of the way, or with a hole in the wall.
            if (round % 4 == 1)
                problem.deadEnds.append(inside);
            else if (round % 4 == 2)
                problem.target = inside;
            else if (round % 4 == 3)
                problem.deadEnds.removeAt(random.below(int(problem.deadEnds.size())));
            QVERIFY2(sweepGives(problem, search(problem)->printed), qPrintable(toText(problem)));
        }
    }

    void agreesWithItOnMazesInsideTheLargestLocks()
    {
        Random random(6);
        for (int wheels = 5; wheels <= maxWheels; ++wheels) {
            for (int round = 0; round < 36; ++round) {
                const Problem small = randomLock(3, 120, random);
                QVERIFY2(sweepGives(embedded(small, wheels, round % (wheels - 2)),
                                    search(small)->printed),
                         qPrintable(toText(small)));
            }
        }
    }

    void crossesTheLargestLocks()
    {
        Random random(7);
        for (const int wheels : {7, 8}) {
            QVERIFY(sweepGives({wheels, 0, (codeCount(wheels) - 1) / 9 * 5, {}}, 5 * wheels));
            Problem problem = randomLock(wheels, 0, random);
            QVERIFY(sweepGives(problem, freeDistance(problem.start, problem.target, wheels)));
            for (const Code next : Neighbours(problem.target, wheels))
                problem.deadEnds.append(next);
            QVERIFY(sweepGives(problem, -1));
        }
    }

    void reportsAndStops()
    {
        const Problem problem{6, 0, 555555, {}};
        QList<Report> reports;
        const Progress record([&](const Report &report) { return reports.append(report), true; });
        QCOMPARE(sweepTurns(problem, record), 30);
        QVERIFY(std::ranges::is_sorted(reports, {}, &Report::states));
        QCOMPARE(reports.front().states, 2 + 12);
        QVERIFY(reports.back().fraction > 0.5 && reports.back().fraction <= 1);
        QVERIFY(!sweepTurns(problem, stopAt(5)));
        QVERIFY(!sweepPath(problem, stopAt(5)));
    }
};

LOCKSTEP_SUITE(LockSweepTest)
#include "locksweep.moc"
