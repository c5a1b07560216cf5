#include "solvers/digits/exam.h"

#include "solvers/core/random.h"
#include "solvers/core/tr.h"
#include "solvers/digits/reader.h"
#include "solvers/digits/solver.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace lockstep::digits {
namespace {

constexpr int largest = 100'000;
constexpr qsizetype mostPairs = 10;

using Pairs = QList<Problem>;

QString inputOf(const Pairs &pairs)
{
    QString input = QString::number(pairs.size());
    for (const Problem &pair : pairs)
        input += QStringLiteral("\n%1 %2").arg(pair.from).arg(pair.to);
    return input;
}

Number ofLength(Random &random, int length)
{
    return Number(random.between(length == 1 ? 0 : int(placeValues[length - 1]),
                                 int(placeValues[length]) - 1));
}

/// About how many numbers a breadth-first search meets on @p pair, at most.
Number effortOf(const Problem &pair)
{
    const int moves = fewestMoves(pair);
    return placeValues[std::min(lengthOf(pair.from), moves >= 0 && moves <= 6 ? 4 : 6)];
}

/// Deals @p pairs into inputs, in order. Searching one takes Python under a fifth of its limit.
QStringList inputsOf(const Pairs &pairs)
{
    constexpr Number mostEffort = 110'000;
    QList<Pairs> hands;
    Number effort = 0;
    for (const Problem &pair : pairs) {
        effort += effortOf(pair);
        if (hands.isEmpty() || hands.back().size() == mostPairs || effort > mostEffort) {
            hands.emplaceBack();
            effort = effortOf(pair);
        }
        hands.back().append(pair);
    }
    QStringList inputs;
    std::ranges::transform(hands, std::back_inserter(inputs), inputOf);
    return inputs;
}

QList<CaseGroup> cases(quint32 seed)
{
    Random random(seed);
    QList<CaseGroup> groups;
    const auto add = [&](const char *title, const Pairs &pairs) {
        groups.append(CaseGroup{title, inputsOf(pairs)});
    };
    add(QT_TRANSLATE_NOOP("lockstep::Tr", "The judge's samples"), {{52, 75}});
    Pairs pairs;
    for (Number both = 0; both < 100; ++both)
        pairs.append({both / 10, both % 10});
    // Near digits come first, or turning one way only would be taken for never wrapping.
    std::ranges::stable_sort(
        pairs, {}, [](const Problem &pair) { return std::abs(int(pair.from) - int(pair.to)); });
    add(QT_TRANSLATE_NOOP("lockstep::Tr", "Every pair of single digits"), std::exchange(pairs, {}));
    for (int both = 0; both < 81; ++both) {
        const Number place = placeValues[both % 4 % 3 + 1];
        pairs.append({Number(both / 9 + 1) * place + Number(random.below(int(place))),
                      Number(both % 9 + 1) * place + Number(random.below(int(place)))});
    }
    std::ranges::stable_sort(pairs, {}, &Problem::from);
    add(QT_TRANSLATE_NOOP("lockstep::Tr", "Every pair of first digits"), std::exchange(pairs, {}));
    for (int from = 1; from <= 4; ++from) {
        for (int to = 1; to <= 5; ++to) {
            for (int round = 0; round < (to < from ? 3 : to > from); ++round)
                pairs.append({ofLength(random, from), ofLength(random, to)});
        }
    }
    add(QT_TRANSLATE_NOOP("lockstep::Tr", "Shorter and longer numbers"), std::exchange(pairs, {}));
    add(QT_TRANSLATE_NOOP("lockstep::Tr", "Zeros, and equal numbers"),
        {{10, 0},      {0, 10},     {10, 9},        {9, 10},     {90, 0},
         {10, 10},     {19, 11},    {11, 19},       {110, 90},   {99, 100},
         {100, 99},    {101, 9},    {909, 1},       {1000, 900}, {1109, 9109},
         {9001, 1009}, {10001, 90}, {12345, 12345}, {6060, 0},   {50505, 5050}});
    // The largest number goes only to near ones: a search from it can meet a million.
    add(QT_TRANSLATE_NOOP("lockstep::Tr", "The largest inputs"), {{largest, largest},
                                                                  {largest, 0},
                                                                  {0, largest},
                                                                  {largest, 1},
                                                                  {largest, 90'909},
                                                                  {largest, 99'999},
                                                                  {99'999, 0},
                                                                  {19'090, 29'901},
                                                                  {90'190, 19},
                                                                  {99'999, largest},
                                                                  {10'000, 95'555},
                                                                  {86'473, 12'937},
                                                                  {63'728, 951}});
    return groups;
}

bool allows(const QString &input)
{
    const auto pairs = read(input);
    return pairs && pairs->size() <= mostPairs &&
           std::ranges::all_of(
               *pairs, [](const Problem &pair) { return std::max(pair.from, pair.to) <= largest; });
}

QStringList simpler(const QString &input)
{
    const Pairs pairs = *read(input);
    QStringList inputs;
    for (qsizetype at = 0; at < pairs.size() && pairs.size() > 1; ++at)
        inputs.append(inputOf({pairs[at]}));
    for (qsizetype at = 0; at < pairs.size() && pairs.size() > 2; ++at)
        inputs.append(inputOf(pairs.first(at) + pairs.mid(at + 1)));
    for (qsizetype at = 0; at < pairs.size() && pairs.size() <= 2; ++at) {
        const Number from = pairs[at].from;
        const Number to = pairs[at].to;
        const auto add = [&](Number x, Number y) {
            Pairs changed = pairs;
            changed[at] = {x, y};
            if (x + y < from + to)
                inputs.append(inputOf(changed));
        };
        const int length = lengthOf(std::max(from, to));
        for (int place = 0; place < length; ++place) {
            const Number value = placeValues[place];
            add(from / value / 10 * value + from % value, to / value / 10 * value + to % value);
        }
        for (int place = 0; place < length; ++place) {
            const Number value = placeValues[place];
            const Number x = Number(digitOf(from, place));
            const Number y = Number(digitOf(to, place));
            add(from - x * value, to - y * value);
            add(from - (x > 0) * value, to - (y > 0) * value);
            add(from - (x > 0) * value, to);
            add(from, to - (y > 0) * value);
        }
    }
    inputs.removeDuplicates();
    return inputs;
}

QString explain(const Failure &failure, const QVariantHash &options)
{
    const Pairs pairs = *read(failure.input);
    if (failure.printed.isEmpty())
        return {};
    if (pairs.size() > 1)
        return Tr::tr("It gives this wrong answer only with several pairs. Look for a variable "
                      "that is not reset between pairs, or a missing line end.");
    bool isNumber = false;
    const int printed = failure.printed.toInt(&isNumber);
    if (!isNumber)
        return Tr::tr("The answer must be a whole number and nothing else.");
    const Problem pair = pairs.front();
    if (lengthOf(pair.to) > lengthOf(pair.from))
        return Tr::tr("%1 has more digits than %2, and no move adds a digit.")
            .arg(pair.to)
            .arg(pair.from);
    const bool isFree = options["rule"] == "free";
    if (printed == fewestMoves(pair, isFree ? Rule::Statement : Rule::Free))
        return isFree ? Tr::tr("That is the answer under the statement's rule, where the first "
                               "digit may not pass through 0.")
                      : Tr::tr("That is the trap: it takes the first digit through 0, but a "
                               "leading zero is gone for good.");
    int straight = 0;
    for (int place = 0; place < lengthOf(pair.from); ++place)
        straight += std::abs(digitOf(pair.from, place) - digitOf(pair.to, place));
    if (printed == straight)
        return pair.from < 10 ? Tr::tr("That is the answer if the digit never wraps. A lone digit "
                                       "may pass through 0.")
                              : Tr::tr("That is the answer if no digit wraps between 9 and 0.");
    return printed == -1 && lengthOf(pair.to) < lengthOf(pair.from)
               ? Tr::tr("A shorter number can be reached: the first digit turns to 0 and goes.")
               : QString();
}

} // namespace

const Exam exam{cases, allows, simpler, explain,
                [](const QString &input) { return input.toLatin1() + '\n'; }};

} // namespace lockstep::digits
