#include "tests/ui/driver.h"

#include "solvers/digits/generator.h"
#include "solvers/jigsaw/counter.h"
#include "solvers/jigsaw/generator.h"
#include "solvers/lock/generator.h"
#include "ui/digits/model/narration.h"
#include "ui/digits/model/quiz.h"
#include "ui/jigsaw/model/quiz.h"
#include "ui/lock/model/quiz.h"
#include "ui/lock/view/mapview.h"

#include <QTableView>

using namespace lockstep;
using namespace lockstep::test;

namespace {

QStringList rightOptions(const Question &question)
{
    QStringList right;
    for (const Question::Option &option : question.options) {
        if (option.right)
            right.append(option.text);
    }
    right.sort();
    return right;
}

/// What a lock's question should have as its answer, from distances and from the frame on show.
QStringList expectedOf(const lock::Solution &solution, const Question &question)
{
    using namespace lock;
    const Frame frame = solution.frame(question.askedAt);
    const Problem &problem = solution.problem();
    QStringList codes;
    if (question.prompt.contains(u"leaves the queue next"))
        return {toText(solution.trace->entries[frame.popped].code, problem.wheels)};
    if (question.prompt.contains(u"every neighbour")) {
        for (const Code next : Neighbours(frame.code(), problem.wheels)) {
            if (!problem.isDead(next) && !frame.hasFound(next))
                codes.append(toText(next, problem.wheels));
        }
    } else {
        for (Code code = 0; code < codeCount(problem.wheels); ++code) {
            if (solution.analysis->distances[code] == frame.stage + 1)
                codes.append(toText(code, problem.wheels));
        }
    }
    codes.sort();
    return question.prompt.contains(u"How large") ? QStringList(QString::number(codes.size()))
                                                  : codes;
}

} // namespace

class QuizTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { applyLanguage("en"); }

    void lockAnswersAgreeWithTheSolver()
    {
        for (quint32 seed = 0; seed < 24; ++seed) {
            const auto problem =
                lock::generate({.wheels = int(1 + seed % 4), .impossible = seed % 5 == 0}, seed);
            const auto solution = lock::solveLock(*problem, lock::Strategy::BreadthFirst, {}, {});
            for (int number = 0; number < 16; ++number) {
                const Question question = lock::question(*solution->trace, number);
                QVERIFY(question.options.size() >= 2);
                QCOMPARE(rightOptions(question), expectedOf(*solution, question));
            }
        }
    }

    void digitAnswersAgreeWithTheSolver()
    {
        using namespace digits;
        Random random(3);
        for (int round = 0; round < 300; ++round) {
            const Problem problem{Number(random.below(10000)),
                                  Number(random.below(round % 2 ? 10000 : 500))};
            const Trace trace = solve(problem);
            const int answer = fewestMoves(problem);
            for (int number = 0; number < 5; ++number) {
                const Question asked = question(trace, number);
                const QString right = rightOptions(asked).join(u' ');
                if (asked.prompt.startsWith(u"Can")) {
                    QCOMPARE(right, answer < 0 ? "No" : "Yes");
                } else if (asked.prompt.startsWith(u"How many")) {
                    QCOMPARE(right, QString::number(answer));
                } else {
                    const Move best{trace.moves[asked.askedAt].place,
                                    right == u"By +1" ? Way::Up : Way::Down};
                    const auto leftAfter = [&](Move move) {
                        return movesLeft(problem, moved(trace.path[asked.askedAt], move),
                                         Rule::Statement);
                    };
                    QCOMPARE(leftAfter(best), answer - asked.askedAt - 1);
                    QVERIFY(leftAfter({best.place, opposite(best.way)}) != leftAfter(best));
                }
            }
        }
    }

    void jigsawAnswersAgreeWithTheSolver()
    {
        using namespace jigsaw;
        for (quint32 seed = 0; seed < 30; ++seed) {
            Problem problem = *generate({.pieces = int(1 + seed % 6)}, seed);
            if (seed % 7 == 0)
                problem.pieces.fill({{1, 2, 3, 4}});
            if (seed == 1)
                problem.pieces = {{{1, 1, 1, 1}}, {{8, 8, 8, 8}}};
            const Solution solution = *solveJigsaw(problem, {});
            for (int number = 0; number < 8; ++number) {
                const Question asked = question(solution, number);
                const Board board = solution.sceneAt(asked.askedAt).board;
                QVERIFY(asked.options.size() > 1);
                QCOMPARE(rightOptions(asked).size(), 1);
                if (asked.prompt.startsWith(u"Can")) {
                    QCOMPARE(asked.options[0].right,
                             *countCompletions(problem, board.placement()) > 0);
                    continue;
                }
                const int edge =
                    problem.pieceIn(board.placement().at(*board.nextSlot() - 1)).right();
                for (const Question::Option &option : asked.options)
                    QCOMPARE(option.right, option.text.back().digitValue() + edge == 9);
            }
        }
    }

    void onlyFirstAttemptsScore()
    {
        const Driver app("digits");
        app.click("mode-quiz");
        QCOMPARE(app.answer(), "Answer hidden");
        app.key(Qt::Key_1);
        VERIFY_HAS(app.narration(), "Right.");
        app.click("quizOnward");
        app.click("option1");
        VERIFY_HAS(app.narration(), "Not that one. That way takes 7 moves.");
        app.click("option0");
        QCOMPARE(app.text("quizScore"), "Score: 1 of 2");
        app.key(Qt::Key_PageDown, {}, 2);
        QCOMPARE(app.text("quizScore"), "Score: 1 of 2");
    }

    void nothingGivesALaterAnswerAway()
    {
        const Driver app("digits", "1872 9105\n10 11");
        app.click("mode-quiz");
        QCOMPARE(app.find<QTableView>("caseList").model()->index(0, 0).data().toString(),
                 "1872 → 9105");
        for (int press = 0; !app.narration().startsWith(u"How many"); ++press) {
            QVERIFY(press < 20);
            app.key(Qt::Key_PageDown);
            QCOMPARE(app.answer(), "Answer hidden");
        }
        app.key(Qt::Key_PageDown);
        const QString score = app.text("quizScore");
        app.click("mode-quiz");
        for (const Qt::Key key : {Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_4})
            app.key(key);
        QCOMPARE(app.text("quizScore"), score);
    }

    void theNextLayerIsClickedInAnyOrder()
    {
        const Driver app("lock", "[2] 5");
        app.click("mode-quiz");
        VERIFY_HAS(app.narration(), "Layer 1 is orange");
        QVERIFY(!app.text("report").contains(u"Layer"));
        auto &map = app.find<lock::MapView>("map");
        app.click(map, map.mapGeometry().centreOf(8));
        QCOMPARE(app.text("quizScore"), "Score: 1 of 1");

        app.paste("[] 22");
        for (const lock::Code code : {99, 2, 20, 11, 80, 19, 8})
            app.click(map, map.mapGeometry().centreOf(code));
        VERIFY_HAS(app.narration(), "more to find");
        app.click(map, map.mapGeometry().centreOf(91));
        QCOMPARE(app.text("quizScore"), "Score: 2 of 2");
    }
};

LOCKSTEP_SUITE(QuizTest)
#include "quiz.moc"
