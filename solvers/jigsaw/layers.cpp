#include "solvers/jigsaw/layers.h"

namespace lockstep::jigsaw {
namespace {

constexpr auto binomials = [] {
    std::array<std::array<quint32, maxPieces + 1>, maxPieces + 1> table{};
    for (int all = 0; all <= maxPieces; ++all) {
        table[all][0] = 1;
        for (int some = 1; some <= all; ++some)
            table[all][some] = table[all - 1][some - 1] + table[all - 1][some];
    }
    return table;
}();

/// The next larger set with as many pieces.
PieceSet successor(PieceSet set)
{
    const PieceSet carried = set + (set & (0 - set));
    return carried | (set ^ carried) >> (2 + std::countr_zero(set));
}

} // namespace

Layers::Layers(const QList<Piece> &pieces)
    : m_links(size_t(pieces.size())), m_lowBits(int(pieces.size()) / 2),
      m_highBits(int(pieces.size()) - m_lowBits), m_lowRanks(size_t{1} << m_lowBits),
      m_highRanks((m_links.size() + 1) << m_highBits)
{
    for (size_t index = 0; index < m_links.size(); ++index) {
        for (int turn = 0; turn < turnCount; ++turn) {
            const Piece piece = pieces[qsizetype(index)].turned(turn);
            m_links[index][turn] = {quint8(partnerOf(piece.left()) - 1), quint8(piece.right() - 1)};
        }
    }
    std::array<quint32, maxPieces + 1> met{};
    for (PieceSet low = 0; low < m_lowRanks.size(); ++low)
        m_lowRanks[low] = met[std::popcount(low)]++;
    met.fill(0);
    for (PieceSet high = 0; high < PieceSet{1} << m_highBits; ++high) {
        for (int lowSize = 0, setSize = std::popcount(high); lowSize <= m_lowBits;
             ++lowSize, ++setSize) {
            m_highRanks[(size_t(setSize) << m_highBits) + high] = met[setSize];
            met[setSize] += binomials[m_lowBits][lowSize];
        }
    }
}

size_t Layers::sets(int setSize) const
{
    return binomials[m_links.size()][setSize];
}

template <typename From, typename To>
bool Layers::grow(const Layer<From> &from, Layer<To> &to, const Progress &progress,
                  size_t plannedSets)
{
    const int smaller = from.setSize();
    const size_t count = sets(smaller + 1);
    to.reset(smaller + 1, count);
    PieceSet set = (PieceSet{2} << smaller) - 1;
    for (size_t rank = 0; rank < count; ++rank, set = successor(set)) {
        if (const size_t grown = m_setsGrown + rank + 1;
            (rank % 8192 == 0 || rank + 1 == count) &&
            !progress.report({double(grown) / double(plannedSets), smaller + 1, qint64(grown)}))
            return false;
        typename Layer<To>::Counts counts{};
        for (PieceSet rest = set; rest != 0; rest &= rest - 1) {
            const int last = std::countr_zero(rest);
            const auto &before = from[rankOf(set ^ PieceSet{1} << last, smaller)];
            for (const Link link : m_links[size_t(last)])
                counts[link.ends] += before[link.follows];
        }
        to[rank] = counts;
    }
    m_setsGrown += count;
    return true;
}

template bool Layers::grow(const Layer<quint64> &, Layer<quint64> &, const Progress &, size_t);
template bool Layers::grow(const Layer<quint64> &, Layer<Wide> &, const Progress &, size_t);
template bool Layers::grow(const Layer<Wide> &, Layer<Wide> &, const Progress &, size_t);

} // namespace lockstep::jigsaw
