#include "tests/check/mutation.h"
#include "tests/check/programs.h"

using namespace lockstep;
using namespace lockstep::check;
using namespace lockstep::test;

/// Wrong programs are run on the cases, which must expose them.
class CatchingTest : public QObject
{
    Q_OBJECT

private slots:
    void aGuidedSearchThatMarksOnJoiningFailsWithAnySeed()
    {
        const Source source{"a.c",
                            program("lock-guided.c", {" || steps[code] + 1 < steps[next]", ""})};
        for (const quint32 seed : {1, 2, 3})
            QCOMPARE(checked(lock::judge, source, {.seed = seed}).finding->verdict, Verdict::Wrong);
    }

    /// One that is accepted must also pass the cases of another seed. The benchmark tries them all.
    void aSampleOfMutantsIsCaught()
    {
        Random random(752);
        int caught = 0;
        for (const char *name : {"lock.c", "lock-ends.c", "digits.c", "jigsaw.c"}) {
            QList<Mutant> mutants = mutantsOf(program(name));
            QVERIFY(mutants.size() > 50);
            random.shuffle(mutants);
            for (const Mutant &mutant : mutants.first(3)) {
                const auto verdictOf = [&](quint32 seed) {
                    return checked(judgeOf(name), {name, mutant.text},
                                   {.seed = seed, .seconds = 0.3, .records = false})
                        .finding->verdict;
                };
                const Verdict verdict = verdictOf(1);
                QVERIFY2(verdict != Verdict::Accepted || verdictOf(2) == verdict,
                         qPrintable(mutant.line));
                caught += verdict != Verdict::Accepted && verdict != Verdict::DoesNotCompile;
            }
        }
        QVERIFY2(caught >= 8, qPrintable(QString::number(caught)));
    }
};

LOCKSTEP_SUITE(CatchingTest)
#include "catching.moc"
