#include "solvers/core/random.h"
#include "solvers/lock/breach.h"
#include "solvers/lock/recording.h"
#include "tests/suite.h"

#include <deque>
#include <set>

using namespace lockstep;
using namespace lockstep::lock;

namespace {

const Problem walled{4, 0, 2, {1}};

/// The breach of a search that did @p deeds and printed @p printed.
std::optional<Breach> breachOf(const Problem &problem, const QString &deeds, const QString &printed)
{
    return firstBreach(*traceOf(problem, Failure{{}, {}, printed, deeds}), *analyse(problem));
}

QString followed(const Problem &problem, const QString &notes)
{
    return toText(follow(problem, QString(notes).replace(u';', u'\n').toLatin1()), problem.wheels);
}

/// A right breadth-first search, in an order and a style of its own.
struct RightSearch {
    RightSearch(const Problem &problem, Random &random)
    {
        const bool marksLate = random.below(2) == 0;
        const bool returnsOnSight = random.below(2) == 0;
        const bool queuesDeadEnds = random.below(2) == 0;
        std::deque<std::pair<Code, int>> line{{problem.start, 0}};
        std::set<Code> seen;
        while (!line.empty()) {
            const auto [code, depth] = line.front();
            line.pop_front();
            deeds.push_back({Deed::Take, code});
            if (problem.isDead(code) || (!seen.insert(code).second && marksLate))
                continue;
            if (code == problem.target) {
                answer = depth;
                return;
            }
            const Neighbours around(code, problem.wheels);
            QList<Code> order(around.begin(), around.end());
            random.shuffle(order);
            for (const Code next : std::as_const(order)) {
                if (returnsOnSight && next == problem.target) {
                    answer = depth + 1;
                    return;
                }
                if (seen.contains(next) || (problem.isDead(next) && !queuesDeadEnds))
                    continue;
                if (!marksLate)
                    seen.insert(next);
                line.emplace_back(next, depth + 1);
                deeds.push_back({Deed::Push, next});
            }
        }
    }

    std::vector<Deed> deeds;
    int answer = -1;
};

} // namespace

class BreachesTest : public QObject
{
    Q_OBJECT

private slots:
    void theSearchIsPickedOut_data()
    {
        QTest::addColumn<QString>("notes");
        QTest::addColumn<QString>("deeds");
        const auto row = [](const char *what, const char *notes, const char *deeds) {
            QTest::newRow(what) << notes << deeds;
        };
        row("beside its depth", "+ 1 1 #0 '0000;- 1 1 #0 '0000;+ 1 1 #1 '0010;- 1 1 #1 '0010",
            "+0000 -0000 +0010 -0010");
        row("beside a seen set", "- 0 q '0000;+ 1 seen '0010;+ 2 q '0010;- 0 q '0010",
            "-0000 +0010 -0010");
        row("as numbers", "- 1 1 #0;+ 1 1 #100;+ 1 1 #9", "-0000 +0100 +0009");
        row("as numbers backwards", "- 1 1 #0;+ 1 1 #1;+ 1 1 #100;+ 1 1 #9000",
            "-0000 +1000 +0010 +0009");
        row("off the lock", "- 1 1 '0000;+ 1 1 '000/;+ 1 1 '0010;- 1 1 '000/;+ 1 1 '0000",
            "-0000 +0010");
        row("not depths", "+ 1 1 #0;- 1 1 #0;+ 1 1 #1;+ 1 1 #1;- 1 1 #1", "");
        row("not digits", "- 1 1 #0;- 1 1 #0;- 1 1 #0;- 1 1 #0", "");
        row("not base 16", "- 1 1 #0;+ 1 1 #9;+ 1 1 #16;+ 1 1 #144;+ 1 1 #256", "");
        row("not leaps", "- 1 1 '0000;- 1 1 '4444;- 1 1 '7171", "");
        row("not rubbish", "-;- 1;+ 1 1 ';- 1 1 #99999999999;= 1 2", "");
    }

    void theSearchIsPickedOut()
    {
        QFETCH(QString, notes);
        QTEST(followed(walled, notes), "deeds");
    }

    void aLoopOverTheDeadEndsIsNoSearch()
    {
        QCOMPARE(followed({4, 0, 1, {0}}, "- 1 1 '0000"), "");
        QCOMPARE(followed({4, 0, 1, {0}}, "+ 1 1 '0000;- 1 1 '0000"), "+0000 -0000");
    }

    void eachRuleIsNamed_data()
    {
        QTest::addColumn<QString>("deeds");
        QTest::addColumn<QString>("printed");
        QTest::addColumn<QString>("sentence");
        const auto row = [](const char *what, const char *deeds, const char *printed,
                            const char *sentence) {
            QTest::newRow(what) << deeds << printed << sentence;
        };
        // One wheel, from 0 to 3, past a dead end at 2: the answer is 7.
        row("a dead end", "-0 +1 +9 -1 +2 -9 +8 -2 +3", "3", "from 2, which is a dead end");
        row("a leap", "-0 +1 +9 -1 +3 -9 +8 -3", "2", "from 1 to 3");
        row("a neighbour", "-0 +1 -1", "-1", "takes 0 and leaves out 9");
        row("again", "-0 +1 +9 -1 +0 -9 +8 +0 -0 +1 +9 -8 +7 -1 +0", "", "takes 1 again");
        row("too soon", "-0 +1 +9 -1", "-1", "while 9 still waits");
        const QByteArray way = "-0 +1 +9 -1 -9 +8 -8 +7 -7 +6 -6 +5 -5 +4 -4";
        row("the count", way + " +3 -3", "8", "finds 3 in 7 turn");
        row("the count, on sight", way, "6", "finds 3 in 7 turn");
        row("past the target", way + " +3 -3 +2 -2", "-1", "takes the target 3 and goes on");
        row("none if it is right", way + " +3 -3", "7", "");
        row("none from takes alone", "-0 -1", "-1", "");
        row("none if it stops elsewhere", way + " +3 -3 +2 -2", "8", "");
    }

    void eachRuleIsNamed()
    {
        QFETCH(QString, deeds);
        QFETCH(QString, printed);
        QFETCH(QString, sentence);
        const Problem problem{1, 0, 3, {2}};
        const auto breach = breachOf(problem, deeds, printed);
        QCOMPARE(breach.has_value(), !sentence.isEmpty());
        if (breach)
            VERIFY_HAS(describe(*breach, *traceOf(problem, Failure{{}, {}, printed, deeds}),
                                *analyse(problem)),
                       sentence);
    }

    void aStackTakesTheDeeperFirst()
    {
        const auto breach =
            breachOf({1, 0, 3, {}}, "-0 +1 +9 -9 +8 -8 +7 -7 +6 -6 +5 -5 +4 -4 +3 -3", "7");
        QVERIFY(breach);
        QCOMPARE(breach->rule, Breach::DeeperFirst);
        QCOMPARE(breach->code, 5U);
        QCOMPARE(breach->other, 3U);
    }

    void aLateWayThatDoesNotComeFromTheStartNamesNoRule()
    {
        const auto breach = breachOf({4, 0, 2, {10, 11, 12, 21}},
                                     "-0021 +0011 -0011 +0001 -0000 +0009 +0090 +0100 +0900 +1000 "
                                     "+9000 +0010 -0010 +0011 -0011 +0012 -0012 +0002 -0002",
                                     "4");
        QVERIFY(!breach);
    }

    void aStackThatQueuesTheTargetTwiceIsNotCalledRight()
    {
        QVERIFY(!breachOf({1, 0, 1, {}},
                          "-0 +1 +9 -9 +8 -8 +7 -7 +6 -6 +5 -5 +4 -4 +3 -3 +2 -2 +1 -1", "9"));
    }

    /// A right answer ends the inquiry at once, so each search is given a wrong one.
    void aRightSearchInAnyOrderCanOnlyMiscount()
    {
        Random random(17);
        int miscounts = 0;
        for (int round = 0; round < 300; ++round) {
            Problem problem{2, 0, Code(random.between(1, 99)), {}};
            for (int left = random.below(50); left > 0; --left)
                problem.deadEnds.append(Code(random.between(1, 99)));
            problem.deadEnds.removeAll(problem.target);
            const RightSearch search(problem, random);
            const QString deeds = toText(search.deeds, problem.wheels);
            QCOMPARE(search.answer, analyse(problem)->answer);
            QVERIFY(!breachOf(problem, deeds, QString::number(search.answer)));
            for (const int printed : {std::max(0, search.answer - 1), search.answer + 2}) {
                const auto breach = breachOf(problem, deeds, QString::number(printed));
                QVERIFY2(!breach ||
                             (breach->rule == Breach::Miscounts && breach->turns == search.answer),
                         qPrintable(toText(problem) + u' ' + deeds));
                QVERIFY(breach || search.answer < 2);
                miscounts += breach.has_value();
            }
        }
        QVERIFY(miscounts > 400);
    }
};

LOCKSTEP_SUITE(BreachesTest)
#include "breaches.moc"
