#include "solvers/core/random.h"
#include "solvers/digits/judge.h"
#include "solvers/jigsaw/judge.h"
#include "solvers/lock/judge.h"
#include "tests/check/programs.h"

#include <QSet>

#include <algorithm>
#include <vector>

using namespace lockstep;
using namespace lockstep::check;
using namespace lockstep::test;

namespace {

QStringList inputsOf(const Judge &judge, quint32 seed)
{
    QStringList inputs;
    for (const CaseGroup &group : judge.exam.cases(seed))
        inputs += group.inputs;
    return inputs;
}

QList<int> numbersIn(const QString &input)
{
    QList<int> numbers;
    for (const QString &word : input.split(QRegularExpression("\\D+"), Qt::SkipEmptyParts))
        numbers.append(word.toInt());
    return numbers;
}

/// Searches by turning digits: all of @p width, or with none those that the number still has.
int searched(int from, int to, int width, const QList<int> &shut = {})
{
    std::vector<int> depths(from < 10'000 ? 10'000 : 1'000'000);
    for (const int number : shut)
        depths[number] = -1;
    std::vector<int> line{from};
    if (depths[from]++ < 0)
        return -1;
    for (size_t head = 0; head < line.size(); ++head) {
        const int now = line[head];
        if (now == to)
            return depths[now] - 1;
        for (int place = 1; place <= std::max({1, now, width}); place *= 10) {
            for (const int way : {1, 9}) {
                const int next = now + ((now / place + way) % 10 - now / place % 10) * place;
                if (depths[next] == 0) {
                    depths[next] = depths[now] + 1;
                    line.push_back(next);
                }
            }
        }
    }
    return -1;
}

int rowsOf(const QList<int> &pieces, int open = 0)
{
    int rows = pieces.isEmpty();
    for (qsizetype at = 0; at < pieces.size(); ++at) {
        for (int turn = 0, piece = pieces[at]; turn < 4; ++turn) {
            if (open == 0 || open + piece % 10 == 9)
                rows += rowsOf(pieces.first(at) + pieces.sliced(at + 1), piece / 100 % 10);
            piece = piece % 10 * 1000 + piece / 10;
        }
    }
    return rows;
}

QString bruteForce(const Judge &judge, const QString &input)
{
    const QList<int> numbers = numbersIn(input);
    if (&judge == &lock::judge)
        return QString::number(
            searched(0, numbers.back(), 1000, numbers.first(numbers.size() - 1)));
    if (&judge == &jigsaw::judge)
        return QString::number(rowsOf(numbers.sliced(1)));
    QStringList answers;
    for (qsizetype at = 1; at < numbers.size(); at += 2)
        answers.append(QString::number(searched(numbers[at], numbers[at + 1], 0)));
    return answers.join(u'\n');
}

} // namespace

class ExamsTest : public QObject
{
    Q_OBJECT

private slots:
    void casesAreAllowedAndRightlyAnswered()
    {
        for (const Judge *judge : {&lock::judge, &digits::judge, &jigsaw::judge}) {
            for (const QString &input : inputsOf(*judge, 1) + inputsOf(*judge, 2027)) {
                QVERIFY2(judge->exam.allows(input), qPrintable(input));
                QCOMPARE(expectedFor(*judge, input), bruteForce(*judge, input));
            }
        }
    }

    void theSeedDecidesTheCases()
    {
        for (const Judge *judge : {&lock::judge, &digits::judge, &jigsaw::judge}) {
            QCOMPARE(inputsOf(*judge, 5), inputsOf(*judge, 5));
            QVERIFY(inputsOf(*judge, 5) != inputsOf(*judge, 6));
        }
    }

    void shrinkingKeepsToTheRulesAndEnds()
    {
        Random random(3);
        for (const Judge *judge : {&lock::judge, &digits::judge, &jigsaw::judge}) {
            QStringList inputs = inputsOf(*judge, 1);
            inputs.removeIf([](const QString &input) { return input.size() > 250; });
            for (QString input : std::as_const(inputs)) {
                QSet<QString> met;
                for (QStringList simpler; !(simpler = judge->exam.simpler(input)).isEmpty();) {
                    QVERIFY2(std::ranges::all_of(simpler, judge->exam.allows), qPrintable(input));
                    met.insert(input);
                    input = simpler[random.below(int(simpler.size()))];
                    QVERIFY2(!met.contains(input), qPrintable(input));
                }
            }
        }
    }

    void shrinkingMovesToTheLastWheels()
    {
        const auto isBlocked = [](const QString &input) {
            return expectedFor(lock::judge, input) == u"4" && numbersIn(input).size() == 2 &&
                   QString::number(numbersIn(input).back())
                       .remove(u'0')
                       .contains(QRegularExpression("^[28]$"));
        };
        QString input = R"(deadends = ["9000"], target = "8000")";
        for (QStringList simpler = lock::judge.exam.simpler(input); !simpler.isEmpty();) {
            if (const QString next = simpler.takeFirst(); isBlocked(next))
                simpler = lock::judge.exam.simpler(input = next);
        }
        QCOMPARE(input, R"(deadends = ["0001"], target = "0002")");
    }

    void shrinkingDoesNotSlipToTheStart()
    {
        for (const QString &input :
             lock::judge.exam.simpler(R"(deadends = ["0001"], target = "0002")") +
                 lock::judge.exam.simpler(R"(deadends = ["8888"], target = "0001")"))
            QVERIFY2(!input.contains(u"0000"), qPrintable(input));
    }

    void aJigsawMistakeIsNamedOnlyWhereItsCountIsItsOwn()
    {
        const Exam &exam = jigsaw::judge.exam;
        const QStringList inputs = inputsOf(jigsaw::judge, 1);
        const auto causeOf = [&](const QString &input, int printed) {
            return exam.explain(
                {input, expectedFor(jigsaw::judge, input), QString::number(printed)}, {});
        };
        const QString hedge = "\nAnother mistake may give the same number.";
        QCOMPARE(causeOf(inputs[0], 2), "Never turning a piece gives 2." + hedge);
        QCOMPARE(causeOf(inputs[0], 5), "Trying only three of the four turns gives 5.\nLeaving a "
                                        "piece at its first turn that fits gives 5." +
                                            hedge);
        VERIFY_HAS(causeOf(inputs[0], 3), "half-turn");
        VERIFY_HAS(causeOf(inputs[0], 4), "equal edges");
        QCOMPARE(causeOf(inputs[0], 0) + causeOf(inputs[0], 1) + causeOf(inputs[1], 1), "");
    }
};

LOCKSTEP_SUITE(ExamsTest)
#include "exams.moc"
