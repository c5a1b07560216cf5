#include "solvers/core/random.h"
#include "solvers/digits/trace.h"
#include "tests/suite.h"

#include <string>
#include <unordered_map>

using namespace lockstep;
using namespace lockstep::digits;

namespace {

/// The statement on strings. Under the free rule, zeros are kept in front to fill @p width.
std::vector<Number> movesFrom(Number number, int width)
{
    const std::string text = QString::number(number).rightJustified(width, u'0').toStdString();
    std::vector<Number> results;
    for (size_t at = 0; at < text.size(); ++at) {
        for (const int step : {1, 9}) {
            std::string next = text;
            next[at] = char('0' + (text[at] - '0' + step) % 10);
            results.push_back(std::stoull(next));
        }
    }
    return results;
}

int widthOf(Number from, Rule rule)
{
    return rule == Rule::Free ? int(std::to_string(from).size()) : 0;
}

/// movesFrom(), remembered for the tests that meet a number thousands of times.
const std::vector<Number> &knownMovesFrom(Number number, int width)
{
    static std::array<std::unordered_map<Number, std::vector<Number>>, maxDigits + 1> known;
    std::vector<Number> &moves = known[width][number];
    if (moves.empty())
        moves = movesFrom(number, width);
    return moves;
}

/// A real breadth-first search: the distance to every number below @p limit.
std::vector<int> distancesFrom(Number from, int width, Number limit)
{
    std::vector<int> distances(limit, -1);
    std::vector<Number> queue{from};
    distances[from] = 0;
    for (size_t head = 0; head < queue.size(); ++head) {
        for (const Number next : knownMovesFrom(queue[head], width)) {
            if (distances[next] < 0) {
                distances[next] = distances[queue[head]] + 1;
                queue.push_back(next);
            }
        }
    }
    return distances;
}

bool replays(const Trace &trace)
{
    if (trace.answer < 0)
        return trace.path.isEmpty() && trace.moves.isEmpty() && trace.plans.isEmpty();
    const int width = widthOf(trace.problem.from, trace.rule);
    const auto jumps = [&](Number from, Number to) {
        return std::ranges::count(knownMovesFrom(from, width), to) == 0;
    };
    return trace.path.size() == trace.answer + 1 && trace.path.front() == trace.problem.from &&
           trace.path.back() == trace.problem.to &&
           std::ranges::adjacent_find(trace.path, jumps) == trace.path.end();
}

Number randomNumber(int length, Random &random)
{
    Number number = 0;
    while (length-- > 0)
        number = 10 * number + Number(random.below(10));
    return number;
}

} // namespace

class DigitsTest : public QObject
{
    Q_OBJECT

private slots:
    void everyPairBelowAThousand()
    {
        for (const Rule rule : {Rule::Statement, Rule::Free}) {
            for (Number from = 0; from < 1000; ++from) {
                const auto distances = distancesFrom(from, widthOf(from, rule), 1000);
                for (Number to = 0; to < 1000; ++to) {
                    if (fewestMoves({from, to}, rule) != distances[to] ||
                        (rule == Rule::Statement && !replays(solve({from, to}))))
                        QFAIL(qPrintable(toText(Problem{from, to})));
                }
            }
        }
    }

    void seededLargerPairs()
    {
        Random random(1);
        for (int round = 0; round < 12; ++round) {
            const Number from = randomNumber(4 + round % 2, random);
            const Rule rule = round % 3 == 0 ? Rule::Free : Rule::Statement;
            const auto distances = distancesFrom(from, widthOf(from, rule), 100001);
            for (Number to = 0; to <= 100000; ++to)
                QCOMPARE(fewestMoves({from, to}, rule), distances[to]);
        }
    }

    void longSequencesAreLegal()
    {
        Random random(2);
        for (int round = 0; round < 1000; ++round) {
            const int length = random.between(1, maxDigits);
            const Problem problem{randomNumber(length, random),
                                  randomNumber(length - round % 2 * random.below(length), random)};
            const Trace trace = solve(problem);
            QVERIFY(replays(trace) && replays(solve(problem, Rule::Free)));
            QCOMPARE(firstIllegalMove(problem).has_value(), trace.answer != trace.otherAnswer);
            for (int place = 0; place < trace.plans.size(); ++place) {
                QCOMPARE(trace.movesBefore(place + 1) - trace.movesBefore(place),
                         trace.plans[place].moves());
            }
        }
    }

    void hintsLeadOnFromAnyPlayedPosition()
    {
        Random random(3);
        for (int round = 0; round < 400; ++round) {
            const Problem problem{randomNumber(3, random), randomNumber(2 + round % 2, random)};
            const Rule rule = round % 3 == 0 ? Rule::Free : Rule::Statement;
            Number now = problem.from;
            for (int played = 0; played < 12; ++played) {
                const Move move{random.below(3), random.below(2) ? Way::Up : Way::Down};
                now = isLegal(problem, now, move, rule) ? moved(now, move) : now;
            }
            const int left = distancesFrom(now, widthOf(problem.from, rule), 1000)[problem.to];
            QCOMPARE(movesLeft(problem, now, rule), left);
            for (int made = 0; made < left; ++made) {
                const Move move = hint(problem, now, rule).value();
                QVERIFY(isLegal(problem, now, move, rule));
                now = moved(now, move);
            }
            QCOMPARE(now == problem.to, left >= 0);
            QVERIFY(!hint(problem, now, rule));
        }
    }

    void theTrap()
    {
        const Trace trace = solve({1109, 9109});
        QCOMPARE(trace.answer, 8);
        QCOMPARE(trace.otherAnswer, 2);
        QVERIFY(trace.plans[3].isTrapped());
        QCOMPARE(trace.plans[3].forbidden, Way::Down);
        QVERIFY(!trace.plans[2].forbidden);
        const IllegalMove illegal = firstIllegalMove(trace.problem).value();
        QCOMPARE(illegal.index, 1);
        QCOMPARE(illegal.before, 109U);
        QCOMPARE(illegal.move, Move({3, Way::Down}));
    }

    void orderMatters()
    {
        QCOMPARE(solve({110, 90}).path, QList<Number>({110, 100, 190, 90}));
        QCOMPARE(solve({110, 90}).needsCover, 1);
        QVERIFY(!solve({110, 90}, Rule::Free).needsCover);
        QVERIFY(!solve({110, 30}).needsCover);
        QVERIFY(!solve({1109, 9109}).needsCover);
    }
};

LOCKSTEP_SUITE(DigitsTest)
#include "digits.moc"
