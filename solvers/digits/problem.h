#pragma once

#include <QString>

#include <array>

namespace lockstep::digits {

using Number = quint64;

constexpr int maxDigits = 18;

enum class Rule {
    Statement, ///< A leading zero is gone for good.
    Free,      ///< Every digit of x keeps turning, as the well-known accepted program assumes.
};

struct Problem {
    Number from = 0;
    Number to = 0;

    bool operator==(const Problem &) const = default;
};

enum class Way { Down = -1, Up = 1 };

constexpr Way opposite(Way way)
{
    return way == Way::Up ? Way::Down : Way::Up;
}

struct Move {
    int place = 0; ///< 0 is the ones digit.
    Way way = Way::Up;

    bool operator==(const Move &) const = default;
};

inline constexpr auto placeValues = [] {
    std::array<Number, maxDigits + 1> values{1};
    for (int place = 1; place <= maxDigits; ++place)
        values[place] = 10 * values[place - 1];
    return values;
}();

/// The number 0 has one digit.
constexpr int lengthOf(Number number)
{
    int length = 1;
    while (length <= maxDigits && number >= placeValues[length])
        ++length;
    return length;
}

constexpr int digitOf(Number number, int place)
{
    return int(number / placeValues[place] % 10);
}

/// How many digits, from the ones up, can still turn once @p problem is played as far as @p now.
constexpr int liveDigits(const Problem &problem, Number now, Rule rule)
{
    return lengthOf(rule == Rule::Free ? problem.from : now);
}

constexpr bool isLegal(const Problem &problem, Number now, Move move, Rule rule)
{
    return move.place >= 0 && move.place < liveDigits(problem, now, rule);
}

/// @p number after @p move, legal or not.
constexpr Number moved(Number number, Move move)
{
    const int before = digitOf(number, move.place);
    const int after = (before + int(move.way) + 10) % 10;
    return number - Number(before) * placeValues[move.place] +
           Number(after) * placeValues[move.place];
}

/// The problem as the judge writes it: a count of one, then the pair.
QString toText(const Problem &problem);

} // namespace lockstep::digits
