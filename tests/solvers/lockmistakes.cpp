#include "solvers/lock/analysis.h"
#include "solvers/lock/search.h"
#include "tests/solvers/lockreference.h"
#include "tests/suite.h"

#include <deque>
#include <set>

using namespace lockstep;
using namespace lockstep::lock;
using namespace lockstep::test;

namespace {

/// The variables of a student's program. Each program below is written out in full, on purpose:
/// sharing their loop would repeat the solver's design instead of checking it.
struct Student {
    explicit Student(const Problem &problem)
        : start(spell(problem.start, problem.wheels)), target(spell(problem.target, problem.wheels))
    {
        for (const Code code : problem.deadEnds)
            dead.insert(spell(code, problem.wheels));
    }

    void push(const std::string &code)
    {
        queue.push_back(code);
        ++pushes;
    }

    std::string pop(bool newest = false)
    {
        taken.push_back(newest ? queue.back() : queue.front());
        newest ? queue.pop_back() : queue.pop_front();
        return taken.back();
    }

    /// Returns false for a dead start.
    bool begin(bool checksStart = true)
    {
        if (checksStart && dead.contains(start))
            return false;
        seen.insert(start);
        push(start);
        return true;
    }

    void pushUnseen(const std::vector<std::string> &codes)
    {
        for (const std::string &code : codes) {
            if (!dead.contains(code) && seen.insert(code).second)
                push(code);
        }
    }

    int marksOnLeaving()
    {
        if (!begin())
            return -1;
        seen.clear();
        for (int step = 0; !queue.empty(); ++step) {
            for (size_t size = queue.size(); size > 0; --size) {
                const std::string code = pop();
                if (!seen.insert(code).second)
                    continue;
                if (code == target)
                    return step;
                for (const std::string &next : turnsOf(code)) {
                    if (!dead.contains(next) && !seen.contains(next))
                        push(next);
                }
            }
        }
        return -1;
    }

    int hasNoSeenSet()
    {
        for (int step = begin() ? 0 : -1; !queue.empty(); ++step) {
            for (size_t size = queue.size(); size > 0; --size) {
                if (pop() == target)
                    return step;
                seen.clear();
                pushUnseen(turnsOf(taken.back()));
            }
        }
        return -1;
    }

    int ignoresADeadStart()
    {
        begin(false);
        for (int step = 0; !queue.empty(); ++step) {
            for (size_t size = queue.size(); size > 0; --size) {
                if (pop() == target)
                    return step;
                pushUnseen(turnsOf(taken.back()));
            }
        }
        return -1;
    }

    int testsOnJoining()
    {
        for (int step = begin() ? 1 : -1; !queue.empty(); ++step) {
            for (size_t size = queue.size(); size > 0; --size) {
                for (const std::string &next : turnsOf(pop())) {
                    if (dead.contains(next) || !seen.insert(next).second)
                        continue;
                    push(next);
                    if (next == target)
                        return step;
                }
            }
        }
        return -1;
    }

    int neverWraps()
    {
        for (int step = begin() ? 0 : -1; !queue.empty(); ++step) {
            for (size_t size = queue.size(); size > 0; --size) {
                if (pop() == target)
                    return step;
                pushUnseen(turnsOf(taken.back(), false));
            }
        }
        return -1;
    }

    int stepsPerCode()
    {
        for (int step = begin() ? 0 : -1; !queue.empty(); ++step) {
            if (pop() == target)
                return step;
            pushUnseen(turnsOf(taken.back()));
        }
        return -1;
    }

    int usesAStack()
    {
        for (int step = begin() ? 0 : -1; !queue.empty(); ++step) {
            for (size_t size = queue.size(); size > 0; --size) {
                if (pop(true) == target)
                    return step;
                pushUnseen(turnsOf(taken.back()));
            }
        }
        return -1;
    }

    int ignoresDeadEnds()
    {
        dead.clear();
        return countsFrom(0);
    }

    int countsFromOne() { return countsFrom(1); }
    int forgetsTheLastTurn() { return std::max(-1, testsOnJoining() - 1); }
    int turnsUpOnly()
    {
        return countsFrom(0, [](size_t turn, size_t) { return turn % 2 == 0; });
    }
    int missesTheLastWheel()
    {
        return countsFrom(0, [](size_t turn, size_t all) { return turn + 2 < all; });
    }

    int countsFrom(int step, bool (*tries)(size_t turn, size_t all) = nullptr)
    {
        for (begin(); !queue.empty(); ++step) {
            for (size_t size = queue.size(); size > 0; --size) {
                if (pop() == target)
                    return step;
                const std::vector<std::string> all = turnsOf(taken.back());
                for (size_t turn = 0; turn < all.size(); ++turn) {
                    if (!tries || tries(turn, all.size()))
                        pushUnseen({all[turn]});
                }
            }
        }
        return -1;
    }

    int readsTheSizeInTheLoop()
    {
        for (int step = begin() ? 0 : -1; !queue.empty(); ++step) {
            for (size_t i = 0; i < queue.size(); ++i) {
                if (pop() == target)
                    return step;
                pushUnseen(turnsOf(taken.back()));
            }
        }
        return -1;
    }

    std::string start;
    std::string target;
    std::set<std::string> dead;
    std::set<std::string> seen;
    std::deque<std::string> queue;
    std::vector<std::string> taken;
    size_t pushes = 0;
};

/// In the order of lock::mistakes.
constexpr std::array programs{&Student::marksOnLeaving,
                              &Student::hasNoSeenSet,
                              &Student::ignoresADeadStart,
                              &Student::testsOnJoining,
                              &Student::neverWraps,
                              &Student::stepsPerCode,
                              &Student::usesAStack,
                              &Student::ignoresDeadEnds,
                              &Student::countsFromOne,
                              &Student::forgetsTheLastTurn,
                              &Student::readsTheSizeInTheLoop,
                              &Student::turnsUpOnly,
                              &Student::missesTheLastWheel};
static_assert(programs.size() == mistakes.size());

} // namespace

class LockMistakesTest : public QObject
{
    Q_OBJECT

private slots:
    void eachDoesWhatTheWrongProgramDoes()
    {
        Random random(4);
        for (int round = 0; round < 600; ++round) {
            const Problem problem = randomLock(round % 30 == 0 ? 3 : 1 + round % 2, 60, random);
            const int answer = bruteForce(problem);
            for (size_t index = 0; index < mistakes.size(); ++index) {
                if (mistakes[index] == Strategy::NoSeenSet && (answer < 0 || answer > 5))
                    continue; // That program would not end in time, or at all.
                Student student(problem);
                const Trace trace = *search(problem, mistakes[index]);
                QCOMPARE(trace.printed, (student.*programs[index])());
                QCOMPARE(trace.entries.size(), student.pushes);
                QCOMPARE(trace.size(), student.taken.size());
                for (Index at = 0; at < trace.size(); ++at)
                    QCOMPARE(spell(trace.expanded(at).code, problem.wheels), student.taken[at]);
            }
        }
    }

    void markingOnLeavingPushesFortyThousandAndOne()
    {
        const Trace trace = *search({4, 0, 5555, {}}, Strategy::MarkOnLeaving);
        QCOMPARE(trace.entries.size(), 40001);
        QCOMPARE(trace.printed, 20);
    }

    void aRunawayIsCapped()
    {
        const Trace trace = *search({4, 0, 5555, {}}, Strategy::NoSeenSet);
        QCOMPARE(trace.outcome, Outcome::Capped);
        QCOMPARE(trace.entries.size(), pushCap);
    }

    void symptomsTellMistakesApart()
    {
        const auto printedBy = [](const Problem &problem, Strategy mistake) {
            const QList<Symptom> all = *symptoms(problem);
            return std::ranges::find(all, mistake, &Symptom::mistake)->printed;
        };
        QCOMPARE(printedBy({4, 0, 9, {}}, Strategy::NoWraparound), 9);
        QCOMPARE(printedBy({4, 0, 0, {}}, Strategy::TestOnJoining), -1);
        QCOMPARE(printedBy({4, 0, 1, {0}}, Strategy::NoDeadStartCheck), 1);
        QCOMPARE(printedBy({4, 0, 5555, {}}, Strategy::NoSeenSet), std::nullopt);
    }

    void symptomsCoverEveryOrderOfNeighbours()
    {
        const auto printedBy = [](Code target, Strategy mistake) {
            std::set<int> printed;
            const QList<Symptom> all = *symptoms({2, 0, target, {}});
            for (const Symptom &symptom : all) {
                if (symptom.mistake == mistake)
                    printed.insert(*symptom.printed);
            }
            return printed;
        };
        // 01 is the third, fourth, first or second neighbour of 00.
        QCOMPARE(printedBy(1, Strategy::StepPerCode), (std::set{1, 2, 3, 4}));
        QCOMPARE(printedBy(1, Strategy::OneWay), (std::set{1, 9}));
        QCOMPARE(printedBy(1, Strategy::MissesWheel), (std::set{-1, 1}));
    }

    void theFirstDifference()
    {
        const auto against = [right = *search(firstSample())](Strategy mistake) {
            return firstDifference(right, *search(firstSample(), mistake));
        };
        QCOMPARE(against(Strategy::NoDeadStartCheck), std::nullopt);
        QCOMPARE(against(Strategy::NoWraparound), 0U);
        QCOMPARE(against(Strategy::NoSeenSet), 1U);
        QCOMPARE(against(Strategy::StackForQueue), 1U);
        QCOMPARE(against(Strategy::StepPerCode), 2U);
        QCOMPARE(against(Strategy::MarkOnLeaving), 3U); // 0100 pushes 1100 again.
    }
};

LOCKSTEP_SUITE(LockMistakesTest)
#include "lockmistakes.moc"
