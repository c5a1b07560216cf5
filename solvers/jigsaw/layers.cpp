#include "solvers/jigsaw/layers.h"

#include <algorithm>
#include <span>
#include <vector>

// The first ten pieces are *low* and the rest *high*. The sets of a layer that have the same high
// pieces lie together, as a *block* that fits the processor's nearest cache. Without one high
// piece, a block is another block in the same order. Without one low piece, its sets move in a way
// that is the same in every block and every problem, and is listed once.
namespace lockstep::jigsaw {
namespace {

constexpr int mostLowPieces = 10;

constexpr auto binomials = [] {
    std::array<std::array<quint32, maxPieces + 1>, maxPieces + 1> table{};
    for (int all = 0; all <= maxPieces; ++all) {
        table[all][0] = 1;
        for (int some = 1; some <= all; ++some)
            table[all][some] = table[all - 1][some - 1] + table[all - 1][some];
    }
    return table;
}();

/// The ranks of a set of low pieces without one of them, and with it.
struct Step {
    quint16 from;
    quint16 to;
};

/// The steps that add @p piece to make a set of @p size among the first @p pieces.
std::span<const Step> stepsAdding(int piece, int size, int pieces)
{
    static const auto steps = [] {
        std::array<std::array<std::vector<Step>, mostLowPieces + 1>, mostLowPieces> lists;
        for (PieceSet set = 1; set < PieceSet{1} << mostLowPieces; ++set) {
            for (PieceSet rest = set; rest != 0; rest &= rest - 1) {
                const int last = std::countr_zero(rest);
                lists[last][std::popcount(set)].push_back(
                    {quint16(rankOf(set ^ PieceSet{1} << last)), quint16(rankOf(set))});
            }
        }
        return lists;
    }();
    return {steps[piece][size].data(), binomials[pieces - 1][size - 1]};
}

template <typename Before, typename After>
void lengthen(const Before &before, const Layers::Links &links, After &after)
{
    for (const Layers::Link link : links)
        after[link.ends] += before[link.follows];
}

} // namespace

size_t rankOf(PieceSet set)
{
    size_t rank = 0;
    for (int taken = 1; set != 0; set &= set - 1, ++taken)
        rank += binomials[std::countr_zero(set)][taken];
    return rank;
}

Layers::Layers(const QList<Piece> &pieces) : m_pieces(int(pieces.size()))
{
    for (int index = 0; index < m_pieces; ++index) {
        for (int turn = 0; turn < turnCount; ++turn) {
            const Piece piece = pieces[index].turned(turn);
            m_links[index][turn] = {quint8(partnerOf(piece.left()) - 1), quint8(piece.right() - 1)};
        }
    }
}

size_t Layers::sets(int setSize) const
{
    return binomials[m_pieces][setSize];
}

template <typename From, typename To>
bool Layers::grow(const Layer<From> &from, Layer<To> &to, const Progress &progress,
                  size_t plannedSets)
{
    const int setSize = from.setSize() + 1;
    const int lowPieces = std::min(m_pieces, mostLowPieces);
    to.reset(setSize, sets(setSize));
    auto *block = to.begin();
    for (PieceSet high = 0; high < PieceSet{1} << m_pieces; high += PieceSet{1} << lowPieces) {
        const int lowSize = setSize - std::popcount(high);
        if (lowSize < 0 || lowSize > lowPieces)
            continue;
        const size_t blockSize = binomials[lowPieces][lowSize];
        const PieceSet firstLow = (PieceSet{1} << lowSize) - 1;
        std::fill_n(block, blockSize, typename Layer<To>::Counts{});

        // The links are copied so that they stay in registers.
        for (PieceSet rest = high; rest != 0; rest &= rest - 1) {
            const int piece = std::countr_zero(rest);
            const Links links = m_links[piece];
            const auto *before = &from[rankOf((high ^ PieceSet{1} << piece) | firstLow)];
            for (size_t at = 0; at < blockSize; ++at)
                lengthen(before[at], links, block[at]);
        }
        if (lowSize > 0) {
            const auto *before = &from[rankOf(high | firstLow >> 1)];
            for (int piece = 0; piece < lowPieces; ++piece) {
                const Links links = m_links[piece];
                for (const Step step : stepsAdding(piece, lowSize, lowPieces))
                    lengthen(before[step.from], links, block[step.to]);
            }
        }

        block += blockSize;
        m_setsGrown += blockSize;
        const double fraction = double(m_setsGrown) / double(plannedSets);
        if (!progress.report({fraction, setSize, qint64(m_setsGrown)}))
            return false;
    }
    return true;
}

template bool Layers::grow(const Layer<quint64> &, Layer<quint64> &, const Progress &, size_t);
template bool Layers::grow(const Layer<quint64> &, Layer<Wide> &, const Progress &, size_t);
template bool Layers::grow(const Layer<Wide> &, Layer<Wide> &, const Progress &, size_t);

} // namespace lockstep::jigsaw
