#pragma once

#include "solvers/lock/problem.h"

/// How the sweep stores a set of codes as bits.
///
/// Every turn changes the digit sum by one, modulo 10, so the codes of a layer all have even sums
/// or all have odd ones. A *plane* holds the codes of one parity. Its *rows* are named by all
/// wheels but the last two. Within a row, the last wheel is replaced by the digit sum, of which
/// only five values remain: bit `5 * second-last wheel + sum / 2`, 50 bits in one word.
/// Ten rows make a *slab* (three wheels) and ten slabs a *block* (four).
namespace lockstep::lock::bitplane {

using Row = quint64;

constexpr size_t slabRows = 10;
constexpr size_t blockRows = 100;
constexpr int blockWheels = 4;
constexpr Row wholeRow = (Row{1} << 50) - 1;
constexpr Row lowestSums = wholeRow / 31; ///< Every fifth bit.
constexpr Row highestSums = lowestSums << 4;

struct Cell {
    int parity;
    size_t row;
    Row bit;
};

namespace detail {

constexpr auto pairSums = [] {
    std::array<quint8, 100> sums{};
    for (int pair = 0; pair < 100; ++pair)
        sums[pair] = quint8((pair / 10 + pair % 10) % 10);
    return sums;
}();

/// By the digit sum of the row and the last two wheels: the bit's number, doubled, plus the parity.
constexpr auto places = [] {
    std::array<std::array<quint8, 100>, 10> table{};
    for (int rowSum = 0; rowSum < 10; ++rowSum) {
        for (int pair = 0; pair < 100; ++pair) {
            const int sum = (rowSum + pairSums[pair]) % 10;
            table[rowSum][pair] = quint8(2 * (5 * (pair / 10) + sum / 2) + sum % 2);
        }
    }
    return table;
}();

} // namespace detail

/// With no @p outerWheels beyond a block's four, the row's digit sum is one look-up.
template <int outerWheels>
constexpr Cell cellOf(Code code)
{
    using detail::pairSums;
    const Code row = code / 100;
    const int rowSum =
        outerWheels == 0
            ? pairSums[row]
            : (pairSums[row % 100] + pairSums[row / 100 % 100] + pairSums[row / 10000]) % 10;
    const int place = detail::places[rowSum][code % 100];
    return {place % 2, row, Row{1} << (place / 2)};
}

/// The codes one turn on from a row's own codes (@p here) and from the codes in other rows that
/// reach it by a turn up (@p rising) or down (@p falling). All three have @p parity.
template <int parity>
constexpr Row spread(Row here, Row rising, Row falling)
{
    const Row up = here | rising | here << 5 | here >> 45;
    const Row down = here | falling | here >> 5 | here << 45;
    // Half the sum stays put going up from even and down from odd; otherwise it moves too.
    if constexpr (parity == 0)
        return (up & wholeRow) | (down & (wholeRow ^ lowestSums)) >> 1 | (down & lowestSums) << 4;
    else
        return (down & wholeRow) | (up & (wholeRow ^ highestSums)) << 1 | (up & highestSums) >> 4;
}

} // namespace lockstep::lock::bitplane
