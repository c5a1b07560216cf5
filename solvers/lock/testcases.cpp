#include "solvers/lock/testcases.h"

#include "solvers/core/random.h"
#include "solvers/lock/answer.h"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace lockstep::lock {
namespace {

constexpr int wheels = 4;
constexpr qsizetype mostDeadEnds = 500;
constexpr Code outOfTheWay = 8888; ///< The judge gives at least one dead end.

using Locks = QList<Problem>;

Problem lockOf(Code target, QList<Code> deadEnds)
{
    deadEnds.removeAll(target);
    std::vector<int> seen(codeCount(wheels));
    deadEnds.removeIf([&](Code code) { return seen[code]++ > 0; });
    return {wheels, 0, target,
            deadEnds.isEmpty() ? QList<Code>{target == outOfTheWay ? 7777 : outOfTheWay}
                               : deadEnds};
}

/// In order, so the last wheel comes first: its codes lie side by side on the map.
QList<Code> codesAt(Code centre, int distance)
{
    QList<Code> codes;
    for (Code code = 0; code < codeCount(wheels); ++code) {
        if (freeDistance(centre, code, wheels) == distance)
            codes.append(code);
    }
    return codes;
}

Code codeOf(Random &random, const QList<int> &digits)
{
    Code code = 0;
    for (int wheel = 0; wheel < wheels; ++wheel)
        code = 10 * code + Code(digits[random.below(int(digits.size()))]);
    return code;
}

Locks ends()
{
    return {lockOf(0, {}),        lockOf(1, {0}),       lockOf(0, {1}), lockOf(0, codesAt(0, 1)),
            lockOf(8888, {1, 0}), lockOf(9, {0, 1, 10})};
}

Locks turns()
{
    Locks locks;
    for (const Code target : codesAt(0, 1) + QList<Code>{2, 8, 11, 20, 80, 99, 200, 800, 2000, 8000,
                                                         1100, 9009, 3, 7, 1111, 9999})
        locks.append(lockOf(target, {}));
    // Each wheel must come back through 0, from either side, and go through every digit.
    for (Code place = 1; place < codeCount(wheels); place *= 10) {
        for (const Code way : {1, 9}) {
            QList<Code> wall = codesAt(0, 1);
            wall.removeAll(way * place);
            locks.append(lockOf(place == 1 ? 10 : place / 10, wall));
            locks.append(lockOf((way == 1 ? 4 : 6) * place, {}));
        }
    }
    return locks;
}

Locks samples()
{
    return {lockOf(9, {8888}), lockOf(8888, {0}), lockOf(202, {201, 101, 102, 1212, 2002}),
            lockOf(8888, {8887, 8889, 8878, 8898, 8788, 8988, 7888, 9888})};
}

Locks walls(Random &random)
{
    Locks locks;
    for (const Code next : codesAt(0, 1))
        locks.append(lockOf(next % 9 == 0 ? next / 9 * 8 : 2 * next, {next}));
    for (const int radius : {1, 2}) {
        for (const bool roundTarget : {false, true}) {
            // A target that is shut in costs a search of everything, so there are few.
            for (int round = 0; round < (radius == 1 ? 9 : 5); ++round) {
                Code target = 0;
                while (freeDistance(0, target, wheels) <= radius ||
                       freeDistance(0, target, wheels) > 4)
                    target = codeOf(random, {8, 9, 0, 0, 1, 2});
                QList<Code> wall = codesAt(roundTarget ? target : 0, radius);
                if (round > 0)
                    wall.removeAt(radius == 1 ? round - 1 : random.below(int(wall.size())));
                locks.append(lockOf(target, wall));
            }
        }
    }
    return locks;
}

/// An A* that marks a code as seen when it joins goes wrong only where two ways tie, on as few as
/// one thicket in a thousand. These were found by climbing from such thickets to those that fail
/// the most kinds of it: by heap, by tie-break, by estimate and by order of neighbours.
Locks ties()
{
    return {
        lockOf(9802,
               {1, 10, 99, 200, 801, 802, 900, 990, 991, 1000, 1100, 9000, 9090, 9800, 9901, 9902}),
        lockOf(1879, {90, 100, 101, 109, 709, 800, 808, 879, 980, 1809, 1880, 1889, 1970, 1979,
                      1980, 1999, 2090}),
        lockOf(1828, {9, 10, 20, 818, 829, 909, 919, 1001, 1009, 1028, 1818, 1820, 1829, 1918, 1928,
                      9800, 9900, 9910}),
        lockOf(9810, {2, 9, 10, 11, 90, 91, 100, 101, 800, 810, 900, 901, 910, 911, 1000, 1801,
                      9000, 9001}),
        lockOf(1193, {1, 10, 93, 99, 101, 193, 200, 900, 990, 991, 1001, 1009, 1010, 1090, 1093,
                      1192, 9000, 9090, 9100}),
        lockOf(2913, {1,    11,   90,   900,  909,  911,  1000, 1001, 1003, 1012, 1901, 1902,
                      1913, 1919, 2003, 2013, 2810, 2813, 2902, 2912, 2923, 3913, 9000}),
        lockOf(218, {7,    9,    10,   90,   99,   100,  108,  118,  200,  219,  901,  992,
                     1000, 1201, 1900, 1980, 1990, 1991, 9100, 9118, 9208, 9209, 9218, 9902}),
        lockOf(9089, {1,   9,   10,   80,   89,   90,   99,   100,  890,  901,  908,  980,
                      990, 999, 1000, 1090, 1999, 9000, 9009, 9900, 9909, 9989, 9990, 9999}),
        lockOf(3279, {10,   70,   89,   1009, 1010, 1080, 1099, 1170, 1200, 1290, 2000, 2090, 2179,
                      2180, 2189, 2190, 2279, 2289, 2299, 3190, 3199, 3200, 3209, 3270, 3280}),
        lockOf(2331,
               {19,   21,   30,   111,  130,  200,  201,  210,  220,  900,  1001, 1020, 1021,
                1100, 1110, 1131, 1211, 1221, 1900, 1910, 2000, 2010, 2011, 2111, 2121, 9000}),
        lockOf(2981,
               {1,    80,   90,   190,  191,  801,  890,  901,  990,  1001, 1010, 1090, 1191, 1800,
                1890, 1901, 1980, 1991, 2000, 2081, 2091, 2900, 2901, 2980, 2990, 9000, 9900})};
}

/// Dead ends and a target drawn from a few digits round 0, kept if they force a detour.
Locks thickets(Random &random)
{
    const QList<QList<int>> alphabets{{9, 0, 1}, {8, 9, 0, 1}, {9, 0, 1, 2}, {9, 0, 1, 2, 3}};
    Locks locks;
    for (int tries = 0; locks.size() < 50; ++tries) {
        const QList<int> &digits = alphabets[tries % alphabets.size()];
        const int room = int(digits.size() * digits.size() * digits.size() * digits.size());
        QList<Code> dead(random.between(room / 8, std::min(room, 400)));
        std::ranges::generate(dead, [&] { return codeOf(random, digits); });
        dead.removeAll(0);
        const Problem lock = lockOf(codeOf(random, digits), dead);
        const int answer = *fewestTurns(lock);
        if (answer > freeDistance(0, lock.target, wheels) && answer <= 8)
            locks.append(lock);
    }
    std::ranges::stable_sort(locks, {}, [](const Problem &lock) { return lock.deadEnds.size(); });
    return locks;
}

/// The lock whose only way is @p path.
Problem walledIn(const QList<Code> &path)
{
    QList<Code> wall;
    for (const Code code : path.first(path.size() - 1)) {
        for (const Code next : Neighbours(code, wheels)) {
            if (!path.contains(next))
                wall.append(next);
        }
    }
    return lockOf(path.back(), wall);
}

/// A corridor that winds away from the start, walled in on all sides.
Problem corridor(Random &random, int length)
{
    QList<Code> path{0};
    for (int tries = 0; path.size() <= length && tries < 2000; ++tries) {
        const Neighbours around(path.back(), wheels);
        const Code next = around[random.below(around.size())];
        const auto touches = [next](Code code) { return freeDistance(code, next, wheels) <= 1; };
        if (std::none_of(path.cbegin(), path.cend() - 1, touches))
            path.append(next);
    }
    return walledIn(path);
}

Locks farTargets(Random &random)
{
    Locks locks{lockOf(5, {}), lockOf(5500, {}), lockOf(5555, {}), lockOf(4567, {})};
    // An array that is one too short has no place for 9999, whether it is open or dead.
    locks << lockOf(9998, {998, 9098, 9908, 9999}) << lockOf(9998, {998, 9098, 9908})
          << lockOf(9999, {});
    // An estimate is tried where a wheel must go the long way, or to the far side and back.
    locks << walledIn({0, 9, 8, 7, 6, 5, 4, 3, 2}) << walledIn({0, 1, 11, 21, 20, 29, 28, 27, 26});
    for (const int length : {12, 23, 45, 82})
        locks.append(corridor(random, length));
    return locks;
}

Locks largest(Random &random)
{
    Locks locks;
    for (const int nearest : {1, 3}) {
        QList<Code> dead(codeCount(wheels) - 1);
        std::iota(dead.begin(), dead.end(), 1);
        random.shuffle(dead);
        const Code target = nearest == 1 ? 5455 : 9218;
        const QList<Code> wall = nearest == 1 ? QList<Code>() : codesAt(target, 1);
        // The wall comes last, where a program that reads too few dead ends misses it.
        dead.removeIf([&](Code code) { return code == target || wall.contains(code); });
        locks.append(lockOf(target, dead.first(mostDeadEnds - wall.size()) + wall));
    }
    // The judge does not promise that they differ.
    locks.append({wheels, 0, 2, QList<Code>(mostDeadEnds, 1)});
    return locks;
}

Code nearerStart(Code code, int wheel)
{
    return Neighbours(code, wheels)[2 * wheel + (digitOf(code, wheel, wheels) <= 5)];
}

/// The same lock with two wheels exchanged, or, if they are one, with that turning the other way.
Problem mirrored(Problem lock, int one, int other)
{
    const auto mirror = [&](Code &code) {
        const int here = digitOf(code, one, wheels);
        const int there = one == other ? (10 - here) % 10 : digitOf(code, other, wheels);
        code += Code(there - here) * codeCount(wheels - 1 - one);
        if (one != other)
            code += Code(here - there) * codeCount(wheels - 1 - other);
    };
    mirror(lock.target);
    if (lock.deadEnds != QList<Code>{outOfTheWay})
        std::ranges::for_each(lock.deadEnds, mirror);
    std::ranges::sort(lock.deadEnds);
    return lock;
}

} // namespace

QList<CaseGroup> testCases(quint32 seed)
{
    Random random(seed);
    QList<CaseGroup> groups;
    const auto add = [&](const char *title, const Locks &locks) {
        groups.append(CaseGroup{title, {}});
        for (const Problem &lock : locks)
            groups.back().inputs.append(toText(lock));
    };
    add(QT_TRANSLATE_NOOP("lockstep::Tr", "Every wheel, both ways"), turns());
    add(QT_TRANSLATE_NOOP("lockstep::Tr", "A dead start, and target 0000"), ends());
    add(QT_TRANSLATE_NOOP("lockstep::Tr", "Walls, with and without a gap"), walls(random));
    add(QT_TRANSLATE_NOOP("lockstep::Tr", "The judge's samples"), samples());
    add(QT_TRANSLATE_NOOP("lockstep::Tr", "Thickets of dead ends"), ties() + thickets(random));
    add(QT_TRANSLATE_NOOP("lockstep::Tr", "Far targets and long corridors"), farTargets(random));
    add(QT_TRANSLATE_NOOP("lockstep::Tr", "The largest inputs"), largest(random));
    return groups;
}

bool isAllowed(const Problem &problem)
{
    return problem.wheels == wheels && problem.start == 0 && !problem.deadEnds.isEmpty() &&
           problem.deadEnds.size() <= mostDeadEnds && !problem.isDead(problem.target);
}

QList<Problem> simplerThan(const Problem &problem)
{
    Locks locks;
    const QList<Code> &dead = problem.deadEnds;
    const auto add = [&](Code target, const QList<Code> &deadEnds) {
        // A target or a dead end at the start has mistakes of its own, which would hide this one.
        if (const Problem lock{wheels, 0, target, deadEnds}; isAllowed(lock) &&
                                                             (target != 0 || problem.target == 0) &&
                                                             (!lock.isDead(0) || problem.isDead(0)))
            locks.append(lock);
    };
    if (dead.size() > 1)
        add(problem.target, {outOfTheWay});
    for (qsizetype part = (dead.size() + 1) / 2; part > 1; part = (part + 1) / 2) {
        for (qsizetype first = 0; first < dead.size() && dead.size() / part <= 16; first += part)
            add(problem.target, dead.first(first) + dead.mid(first + part));
    }
    for (qsizetype at = 0; at < dead.size(); ++at)
        add(problem.target, dead.first(at) + dead.mid(at + 1));
    for (int wheel = 0; wheel < wheels; ++wheel) {
        if (digitOf(problem.target, wheel, wheels) == 0)
            continue;
        const Code target = nearerStart(problem.target, wheel);
        add(target, dead);
        // The dead ends round the target move with it.
        QList<Code> moved = dead;
        for (Code &code : moved)
            code =
                Neighbours(code, wheels)[2 * wheel + (digitOf(problem.target, wheel, wheels) <= 5)];
        std::ranges::sort(moved);
        add(target, moved);
    }
    // Lower codes turn the last wheels, upwards, and lie closer together on the map.
    for (int one = 0; one < wheels; ++one) {
        for (int other = wheels - 1; other >= one; --other) {
            const Problem lock = mirrored(problem, one, other);
            if (std::tie(lock.target, lock.deadEnds) < std::tie(problem.target, dead))
                add(lock.target, lock.deadEnds);
        }
    }
    return locks;
}

} // namespace lockstep::lock
