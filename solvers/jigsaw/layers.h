#pragma once

#include "solvers/core/count.h"
#include "solvers/core/progress.h"
#include "solvers/jigsaw/problem.h"

#include <bit>
#include <memory>
#include <vector>

/// The dynamic programme behind every count. For a set of pieces and an edge, it holds the number
/// of joined rows that use just those pieces and end in that edge on the right. Turned half
/// round, the same rows begin with that edge on the left.
namespace lockstep::jigsaw {

/// One bit for each piece.
using PieceSet = quint32;

/// Holds any count of up to maxPieces, since 20! * 4^20 < 2^102.
using Wide = boost::multiprecision::uint128_t;

/// Counts fit 64 bits for sets up to this size, since 13! * 4^13 < 2^59.
constexpr int largestNarrowSet = 13;

/// The counts for all sets of one size, in numeric order of the sets.
template <typename T>
class Layer
{
public:
    using Counts = std::array<T, edgeKinds>; ///< By edge, less one.

    /// The layer of the empty set, which any edge may follow.
    Layer()
    {
        reset(0, 1);
        m_counts[0].fill(1);
    }

    /// Leaves the counts unset, and keeps the memory if it is enough.
    void reset(int setSize, size_t sets)
    {
        reserve(sets);
        m_setSize = setSize;
        m_sets = sets;
    }

    /// Discards the counts if it has to grow.
    void reserve(size_t sets)
    {
        if (sets > m_capacity) {
            m_counts.reset(new Counts[sets]); // Zeroing would touch every page twice.
            m_capacity = sets;
        }
    }

    int setSize() const { return m_setSize; }
    size_t size() const { return m_sets; }
    Counts &operator[](size_t rank) { return m_counts[rank]; }
    const Counts &operator[](size_t rank) const { return m_counts[rank]; }
    Counts *begin() const { return m_counts.get(); }
    Counts *end() const { return m_counts.get() + m_sets; }

private:
    std::unique_ptr<Counts[]> m_counts;
    size_t m_capacity = 0;
    size_t m_sets = 0;
    int m_setSize = 0;
};

/// Numbers the subsets of some pieces within their layers, and grows one layer from another.
class Layers
{
public:
    explicit Layers(const QList<Piece> &pieces);

    /// How many sets have @p setSize pieces.
    size_t sets(int setSize) const;

    /// The place of @p set, which has @p setSize pieces, in its layer. A set's complement has the
    /// same place counted from the other end.
    size_t rankOf(PieceSet set, int setSize) const
    {
        return m_highRanks[(size_t(setSize) << m_highBits) + (set >> m_lowBits)] +
               m_lowRanks[set & ((PieceSet{1} << m_lowBits) - 1)];
    }

    /// Fills @p to with the rows of @p from, each longer by one piece. Returns false if
    /// @p progress asks to stop; its fraction is of @p plannedSets over all calls.
    template <typename From, typename To>
    bool grow(const Layer<From> &from, Layer<To> &to, const Progress &progress, size_t plannedSets);

private:
    /// A piece in one turn, as indices into a set's counts.
    struct Link {
        quint8 follows;
        quint8 ends;
    };

    std::vector<std::array<Link, turnCount>> m_links;
    // Two tables of about a thousand entries a layer stand in for one of a million.
    int m_lowBits;
    int m_highBits;
    std::vector<quint32> m_lowRanks;
    std::vector<quint32> m_highRanks;
    size_t m_setsGrown = 0;
};

} // namespace lockstep::jigsaw
