#pragma once

#include "solvers/core/random.h"
#include "solvers/jigsaw/problem.h"
#include "solvers/lock/problem.h"

/// Seeded problems for the benchmarks.
namespace lockstep::bench {

inline lock::Code farthestCode(int wheels)
{
    return (lock::codeCount(wheels) - 1) / 9 * 5;
}

/// Dead ends at random, but neither at the start nor at the target.
inline lock::Problem scattered(int wheels, lock::Code target, int deadEnds, Random &random)
{
    lock::Problem problem{wheels, 0, target, {}};
    while (problem.deadEnds.size() < deadEnds) {
        const auto code = lock::Code(random.between(1, int(lock::codeCount(wheels)) - 1));
        if (code != target)
            problem.deadEnds.append(code);
    }
    return problem;
}

inline lock::Problem judgeSizedLock(Random &random)
{
    const auto target = lock::Code(random.between(1, 9999));
    return scattered(4, target, random.between(1, 500), random);
}

inline jigsaw::Problem randomPieces(int pieces, Random &random)
{
    jigsaw::Problem problem{QList<jigsaw::Piece>(pieces)};
    for (jigsaw::Piece &piece : problem.pieces) {
        for (quint8 &edge : piece.edges)
            edge = quint8(random.between(1, jigsaw::edgeKinds));
    }
    return problem;
}

template <typename Maker>
auto several(int count, Maker make)
{
    QList<decltype(make())> problems;
    while (problems.size() < count)
        problems.append(make());
    return problems;
}

} // namespace lockstep::bench
