#pragma once

#include "solvers/core/count.h"
#include "solvers/core/progress.h"
#include "solvers/jigsaw/problem.h"

#include <bit>
#include <memory>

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

/// The place of @p set in its layer. A set's complement has the same place in its own layer,
/// counted from the other end.
size_t rankOf(PieceSet set);

/// Grows the layers for some pieces, one from another.
class Layers
{
public:
    /// A piece in one turn, as indices into a set's counts.
    struct Link {
        quint8 follows;
        quint8 ends;
    };
    using Links = std::array<Link, turnCount>;

    explicit Layers(const QList<Piece> &pieces);

    /// How many sets have @p setSize pieces.
    size_t sets(int setSize) const;

    /// Fills @p to with the rows of @p from, each longer by one piece. Returns false if
    /// @p progress asks to stop; its fraction is of @p plannedSets over all calls.
    template <typename From, typename To>
    bool grow(const Layer<From> &from, Layer<To> &to, const Progress &progress, size_t plannedSets);

private:
    std::array<Links, maxPieces> m_links{};
    int m_pieces;
    size_t m_setsGrown = 0;
};

} // namespace lockstep::jigsaw
