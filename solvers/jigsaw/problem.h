#pragma once

#include <QList>
#include <QString>

#include <array>

namespace lockstep::jigsaw {

constexpr int maxPieces = 20;
constexpr int edgeKinds = 8;
constexpr int turnCount = 4;

/// The edge that joins @p edge.
constexpr int partnerOf(int edge)
{
    return edgeKinds + 1 - edge;
}

struct Piece {
    std::array<quint8, 4> edges{}; ///< Top, right, bottom and left, each from 1 to 8.

    constexpr int top() const { return edges[0]; }
    constexpr int right() const { return edges[1]; }
    constexpr int bottom() const { return edges[2]; }
    constexpr int left() const { return edges[3]; }

    /// After @p quarters clockwise quarter turns; negative ones go the other way.
    constexpr Piece turned(int quarters) const
    {
        Piece piece;
        for (int side = 0; side < 4; ++side)
            piece.edges[(side + quarters) & 3] = edges[side];
        return piece;
    }

    bool operator==(const Piece &) const = default;
};

constexpr bool joins(const Piece &left, const Piece &right)
{
    return partnerOf(left.right()) == right.left();
}

/// What one place in the row holds.
struct Slot {
    int piece = -1; ///< An index into the problem's pieces.
    int turn = 0;   ///< Clockwise quarter turns, from 0 to 3.

    bool isEmpty() const { return piece < 0; }
    bool operator==(const Slot &) const = default;
};

/// One slot for each piece of a problem, from the left. It may have gaps and wrong joins, but
/// holds no piece twice.
using Placement = QList<Slot>;

/// A placement that is full and joins throughout.
using Chain = Placement;

struct Problem {
    QList<Piece> pieces;

    int size() const { return int(pieces.size()); }
    /// The piece in @p slot, as it is turned there.
    Piece pieceIn(Slot slot) const { return pieces[slot.piece].turned(slot.turn); }
    bool operator==(const Problem &) const = default;
};

bool isChain(const Problem &problem, const Placement &placement);

/// Whether every piece of @p placement stands in @p chain just so.
bool extends(const Chain &chain, const Placement &placement);

/// The whole row turned half round.
Placement halfTurned(const Placement &placement);

/// Whether some piece is symmetric or the twin of another, so that different chains look the same.
bool hasLookAlikes(const Problem &problem);

QString toText(const Piece &piece);
/// Split by spaces.
QString toText(const QList<Piece> &pieces);
/// The problem as the judge writes it: the count, then the pieces.
QString toText(const Problem &problem);

} // namespace lockstep::jigsaw
