#pragma once

#include <QList>
#include <QString>

#include <array>

namespace lockstep::lock {

/// The wheels' digits read as one decimal number.
using Code = quint32;

constexpr int maxTracedWheels = 6;
constexpr int maxWheels = 8;

struct Problem {
    int wheels = 4;
    Code start = 0;
    Code target = 0;
    QList<Code> deadEnds;

    bool isDead(Code code) const { return deadEnds.contains(code); }
    bool operator==(const Problem &) const = default;
};

/// How many codes a lock with @p wheels has.
constexpr Code codeCount(int wheels)
{
    constexpr std::array<Code, maxWheels + 1> powers{1,      10,      100,      1000,     10000,
                                                     100000, 1000000, 10000000, 100000000};
    return powers[wheels];
}

/// The digit on @p wheel, counted from the left.
constexpr int digitOf(Code code, int wheel, int wheels)
{
    return int(code / codeCount(wheels - 1 - wheel) % 10);
}

/// The codes one turn away, in the order that is taught: turn 2w takes wheel w up and turn
/// 2w + 1 takes it down.
class Neighbours
{
public:
    constexpr Neighbours(Code code, int wheels) : m_size(2 * wheels)
    {
        Code place = 1;
        Code rest = code;
        for (int turn = m_size - 2; turn >= 0; turn -= 2, place *= 10, rest /= 10) {
            m_codes[turn] = rest % 10 == 9 ? code - 9 * place : code + place;
            m_codes[turn + 1] = rest % 10 == 0 ? code + 9 * place : code - place;
        }
    }

    constexpr int size() const { return m_size; }
    constexpr Code operator[](int turn) const { return m_codes[turn]; }
    constexpr const Code *begin() const { return m_codes.data(); }
    constexpr const Code *end() const { return m_codes.data() + m_size; }

private:
    std::array<Code, size_t{2} * maxWheels> m_codes{};
    int m_size;
};

/// Whether @p turn, which led from @p from to @p to, passed between 9 and 0.
constexpr bool wraps(Code from, Code to, int turn)
{
    return turn % 2 == 0 ? to < from : to > from;
}

/// The fewest turns between two codes when nothing is in the way.
int freeDistance(Code from, Code to, int wheels);

/// The same problem on another lock: wheels are added or removed on the left.
Problem withWheels(Problem problem, int wheels);

QString toText(Code code, int wheels);
QString toText(const QList<Code> &codes, int wheels, QStringView separator);
/// The problem as LeetCode writes it, with the start if that is not all zeros.
QString toText(const Problem &problem);

} // namespace lockstep::lock
