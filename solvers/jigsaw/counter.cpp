#include "solvers/jigsaw/counter.h"

#include "solvers/jigsaw/layers.h"

#include <algorithm>

namespace lockstep::jigsaw {
namespace {

using Half = Layer<quint64>;

QList<Piece> loosePieces(const Problem &problem, const Placement &placement)
{
    PieceSet placed = 0;
    for (const Slot slot : placement)
        placed |= slot.isEmpty() ? 0 : PieceSet{1} << slot.piece;
    QList<Piece> loose;
    loose.reserve(problem.size());
    for (int piece = 0; piece < problem.size(); ++piece) {
        if (!(placed >> piece & 1))
            loose.append(problem.pieces[piece]);
    }
    return loose;
}

/// Lengthens every row of @p layer by @p piece, dropping those that it does not join.
void append(Half &layer, const Piece &piece)
{
    for (Half::Counts &counts : layer) {
        const quint64 joined = counts[partnerOf(piece.left()) - 1];
        counts = {};
        counts[piece.right() - 1] = joined;
    }
}

template <typename Total>
Count sumOfProducts(const Half &left, const Half &right)
{
    // When a layer meets itself, its second half gives the first half's chains half-turned.
    const int copies = &left == &right ? 2 : 1;
    Total total = 0;
    for (size_t rank = 0; rank < left.size() / copies; ++rank) {
        const Half::Counts &others = right[right.size() - 1 - rank];
        for (int edge = 1; edge <= edgeKinds; ++edge)
            total += Total(left[rank][edge - 1]) * others[partnerOf(edge) - 1];
    }
    return Count(total) * copies;
}

/// Joins each row of @p left to each half-turned row of @p right that has the other pieces.
Count meet(const Half &left, const Half &right)
{
    const bool isNarrow = left.setSize() + right.setSize() <= largestNarrowSet;
    return isNarrow ? sumOfProducts<quint64>(left, right) : sumOfProducts<Wide>(left, right);
}

/// Counts chains as two halves, so that no set has more than half of the loose pieces.
class Counter
{
public:
    Counter(const Problem &problem, const QList<Piece> &loose, const Progress &progress)
        : m_problem(problem), m_progress(progress), m_layers(loose), m_loose(int(loose.size()))
    {}

    /// With nothing placed, both halves are rows of the same layers.
    std::optional<Count> countAll()
    {
        const Placement gaps(m_loose / 2);
        plan(m_loose - m_loose / 2);
        Half half;
        if (!fill(gaps, half))
            return std::nullopt;
        if (m_loose % 2 == 0)
            return meet(half, half);
        if (!m_layers.grow(half, m_spare, m_progress, m_plannedSets))
            return std::nullopt;
        return meet(half, m_spare);
    }

    std::optional<Count> countAround(const Placement &placement)
    {
        qsizetype cut = 0;
        for (int gaps = 0; gaps < m_loose / 2; ++cut)
            gaps += placement[cut].isEmpty();
        plan(m_loose / 2);
        plan(m_loose - m_loose / 2);
        Half left;
        Half right;
        if (!fill(placement.first(cut), left) || !fill(halfTurned(placement.sliced(cut)), right))
            return std::nullopt;
        return meet(left, right);
    }

private:
    void plan(int gaps)
    {
        for (int setSize = 1; setSize <= gaps; ++setSize)
            m_plannedSets += m_layers.sets(setSize);
    }

    /// Counts in @p layer the ways to fill the gaps of @p row.
    bool fill(const Placement &row, Half &layer)
    {
        for (const Slot slot : row) {
            if (!slot.isEmpty()) {
                append(layer, m_problem.pieceIn(slot));
                continue;
            }
            // Two buffers of the largest size take turns, since fresh memory is slow to touch.
            m_spare.reserve(m_layers.sets(m_loose / 2));
            if (!m_layers.grow(layer, m_spare, m_progress, m_plannedSets))
                return false;
            std::swap(layer, m_spare);
        }
        return true;
    }

    const Problem &m_problem;
    const Progress &m_progress;
    Layers m_layers;
    int m_loose;
    size_t m_plannedSets = 0;
    Half m_spare;
};

} // namespace

std::optional<Count> countChains(const Problem &problem, const Progress &progress)
{
    return Counter(problem, problem.pieces, progress).countAll();
}

std::optional<Count> countCompletions(const Problem &problem, const Placement &placement,
                                      const Progress &progress)
{
    if (std::ranges::all_of(placement, &Slot::isEmpty))
        return countChains(problem, progress);
    return Counter(problem, loosePieces(problem, placement), progress).countAround(placement);
}

} // namespace lockstep::jigsaw
