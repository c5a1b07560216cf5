#include "solvers/digits/generator.h"
#include "solvers/digits/trace.h"
#include "solvers/jigsaw/counter.h"
#include "solvers/jigsaw/generator.h"
#include "solvers/lock/generator.h"
#include "solvers/lock/search.h"
#include "tests/solvers/jigsawreference.h"
#include "tests/solvers/lockreference.h"
#include "tests/suite.h"

#include <QSet>

using namespace lockstep;
using namespace lockstep::test;

namespace {

/// The traced search, which is itself checked against brute force, stands in on larger locks.
int answerOf(const lock::Problem &problem)
{
    return problem.wheels <= 3 ? bruteForce(problem)
                               : lock::search(problem, lock::Strategy::Bidirectional)->printed;
}

bool isDetour(const lock::Problem &problem)
{
    return answerOf(problem) > answerOf({problem.wheels, problem.start, problem.target, {}});
}

/// The judge's promise: no turn of any piece looks like another.
bool allTurnsDiffer(const jigsaw::Problem &problem)
{
    QSet<QString> looks;
    for (const jigsaw::Piece &piece : problem.pieces) {
        for (int turn = 0; turn < 4; ++turn)
            looks.insert(toText(piece).repeated(2).mid(turn, 4));
    }
    return looks.size() == 4 * problem.pieces.size();
}

} // namespace

class GeneratorsTest : public QObject
{
    Q_OBJECT

private slots:
    void locksKeepTheirPromises()
    {
        for (quint32 seed = 0; seed < 120; ++seed) {
            const int wheels = 1 + int(seed % 6);
            QVERIFY(answerOf(*lock::generate({.wheels = wheels}, seed)) > 0);
            QVERIFY(isDetour(*lock::generate({.wheels = wheels, .detour = true}, seed)));
            QCOMPARE(answerOf(*lock::generate({.wheels = wheels, .impossible = true}, seed)), -1);
            QCOMPARE(isDetour(lock::generate(Difficulty::Hard, seed)), true);
        }
    }

    void locksHaveTheAnswerAskedFor()
    {
        constexpr std::array longest{8, 30, 120, 200};
        for (int wheels = 1; wheels <= 4; ++wheels) {
            for (int answer = 0; answer <= longest[wheels - 1]; ++answer) {
                const bool detour = answer >= 6 && answer % 2 == 0;
                const auto problem = lock::generate({wheels, answer, detour}, quint32(answer));
                QVERIFY2(problem, qPrintable(problem ? "" : problem.error().message));
                QCOMPARE(answerOf(*problem), answer);
                QVERIFY(!detour || isDetour(*problem));
            }
        }
    }

    void pairsKeepTheirPromises()
    {
        for (quint32 seed = 0; seed < 900; ++seed) {
            const int length = 1 + int(seed % digits::maxDigits);
            const bool trap = length > 1 && seed / digits::maxDigits % 2 == 0;
            const digits::Trace trace = digits::solve(*digits::generate({length, trap}, seed));
            QCOMPARE(QString::number(trace.problem.from).size(), length);
            QVERIFY(trace.answer > 0 && (!trap || trace.answer > trace.otherAnswer));
            QVERIFY(!firstIllegalMove(digits::generate(Difficulty::Easy, seed)));
            QVERIFY(digits::solve(digits::generate(Difficulty::Medium, seed)).needsCover);
            QVERIFY(firstIllegalMove(digits::generate(Difficulty::Hard, seed)));
        }
    }

    void jigsawsKeepTheirPromises()
    {
        for (quint32 seed = 0; seed < 200; ++seed) {
            const int pieces = 1 + int(seed % (seed < 40 ? jigsaw::maxPieces : 7));
            const jigsaw::Problem any = *jigsaw::generate({.pieces = pieces}, seed);
            QCOMPARE(any.size(), pieces);
            QVERIFY(allTurnsDiffer(any));
            QVERIFY(pieces <= 6 ? !Rows(any).chains.isEmpty() : jigsaw::countChains(any) > 0);

            const auto unique = *jigsaw::generate({2 + int(seed % 5), true}, seed);
            QVERIFY(allTurnsDiffer(unique));
            QCOMPARE(Rows(unique).chains.size(), 2);
        }
    }

    void hardJigsawsHaveFewerChains()
    {
        for (quint32 seed = 0; seed < 10; ++seed) {
            const jigsaw::Problem hard = jigsaw::generate(Difficulty::Hard, seed);
            const qsizetype chains = Rows(hard).chains.size();
            QVERIFY(allTurnsDiffer(hard) && chains > 0);
            QVERIFY(chains < jigsaw::countChains(*jigsaw::generate({.pieces = 8}, seed)));
        }
        QVERIFY(jigsaw::countChains(*jigsaw::generate({20, false, true}, 1, stopAt(2))) > 0);
    }

    void whatCannotBeMetIsRefusedWithTheReason()
    {
        const auto says = [](const auto &result, QStringView words) {
            return !result && result.error().message.contains(words);
        };
        QVERIFY(says(lock::generate({.wheels = 7}, 1), u"1 to 6"));
        QVERIFY(says(lock::generate({.wheels = 1, .answer = 9}, 1), u"0 to 8"));
        QVERIFY(says(lock::generate({.answer = 3, .detour = true}, 1), u"4 to 200"));
        QVERIFY(says(lock::generate({.wheels = 2, .answer = 90}, 1), u"more wheels"));
        QVERIFY(says(lock::generate({.answer = 5, .impossible = true}, 1), u"impossible"));
        QVERIFY(says(digits::generate({19}, 1), u"1 to 18"));
        QVERIFY(says(digits::generate({1, true}, 1), u"two digits"));
        QVERIFY(says(jigsaw::generate({21}, 1), u"1 to 20"));
        QVERIFY(says(jigsaw::generate({1, true}, 1), u"four chains"));
        QVERIFY(says(jigsaw::generate({7, true}, 1), u"up to 6"));
    }

    /// Printed worksheets name their seeds, so these must not change with platform or release.
    void seedsArePinned()
    {
        QCOMPARE(toText(*lock::generate({.wheels = 2, .detour = true}, 7)),
                 "deadends = [\"04\",\"12\",\"13\",\"22\"], target = \"14\"");
        QCOMPARE(toText(*digits::generate({6, true}, 7)), "1\n898755 165159");
        QCOMPARE(toText(*jigsaw::generate({5, true}, 7)), "5\n6455 4635 6321 2118 7125");
    }
};

LOCKSTEP_SUITE(GeneratorsTest)
#include "generators.moc"
