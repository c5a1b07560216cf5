#include "solvers/jigsaw/generator.h"

#include "solvers/core/tr.h"
#include "solvers/jigsaw/counter.h"

#include <algorithm>

namespace lockstep::jigsaw {
namespace {

constexpr int fewestPossible = 2;

/// Gives one edge of @p row a new value, and its neighbour's edge too if they join.
void redraw(Problem &row, int index, int side, Random &random)
{
    const int edge = random.between(1, edgeKinds);
    row.pieces[index].edges[side] = quint8(edge);
    const int neighbour = side == 1 ? index + 1 : side == 3 ? index - 1 : -1;
    if (neighbour >= 0 && neighbour < row.size())
        row.pieces[neighbour].edges[(side + 2) % 4] = quint8(partnerOf(edge));
}

/// Pieces that form a chain as they are listed.
Problem randomRow(int pieces, Random &random)
{
    Problem row{QList<Piece>(pieces)};
    do {
        for (int edge = 0; edge < 4 * pieces; ++edge)
            redraw(row, edge / 4, edge % 4, random);
    } while (hasLookAlikes(row));
    return row;
}

/// Changes an edge at a time, keeping each change that adds no chains. Returns how many remain.
Count thinOut(Problem &row, int steps, Random &random, const Progress &progress)
{
    std::optional<Count> fewest;
    for (int step = 0; step < steps && fewest != fewestPossible; ++step) {
        Problem changed = row;
        const int edge = random.below(4 * row.size());
        redraw(changed, edge / 4, edge % 4, random);
        if (hasLookAlikes(changed))
            continue;
        const Progress asks([&](const Report &) {
            return progress.report({double(step) / steps, row.size(), step});
        });
        const auto count = countChains(changed, asks);
        if (!count)
            break;
        if (!fewest || count <= fewest) {
            row = changed;
            fewest = count;
        }
    }
    return fewest.value_or(0);
}

} // namespace

Result<Problem> generate(const Request &request, quint32 seed, const Progress &progress)
{
    if (request.pieces < 1 || request.pieces > maxPieces)
        return Error{Tr::tr("A jigsaw has 1 to %n piece(s).", nullptr, maxPieces)};
    if (request.unique && request.pieces == 1)
        return Error{Tr::tr("A single piece always makes four chains, one for each turn.")};
    if (request.unique && request.pieces > maxUniquePieces) {
        return Error{Tr::tr("A unique chain can be found for up to %n piece(s): with more, too "
                            "many edges match. Ask for a hard puzzle instead.",
                            nullptr, maxUniquePieces)};
    }

    Random random(seed);
    Problem problem = randomRow(request.pieces, random);
    if (request.unique) {
        while (thinOut(problem, 400, random, {}) != fewestPossible)
            problem = randomRow(request.pieces, random);
    } else if (request.hard) {
        // Each further piece doubles the cost of a count.
        thinOut(problem, std::clamp(1 << (24 - request.pieces), 40, 2000), random, progress);
    }
    random.shuffle(problem.pieces);
    for (Piece &piece : problem.pieces)
        piece = piece.turned(random.below(turnCount));
    return problem;
}

Problem generate(Difficulty difficulty, quint32 seed)
{
    constexpr std::array<Request, 3> requests{
        {{.pieces = 3}, {.pieces = 5, .unique = true}, {.pieces = 8, .hard = true}}};
    return *generate(requests[size_t(difficulty)], seed);
}

} // namespace lockstep::jigsaw
