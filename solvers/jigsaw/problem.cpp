#include "solvers/jigsaw/problem.h"

#include <QStringList>

#include <algorithm>

namespace lockstep::jigsaw {

bool isChain(const Problem &problem, const Placement &placement)
{
    const auto breaks = [&](Slot left, Slot right) {
        return !joins(problem.pieceIn(left), problem.pieceIn(right));
    };
    return placement.size() == problem.size() && std::ranges::none_of(placement, &Slot::isEmpty) &&
           std::ranges::adjacent_find(placement, breaks) == placement.end();
}

bool extends(const Chain &chain, const Placement &placement)
{
    return std::ranges::equal(chain, placement,
                              [](Slot full, Slot part) { return part.isEmpty() || part == full; });
}

Placement halfTurned(const Placement &placement)
{
    Placement turned(placement.crbegin(), placement.crend());
    for (Slot &slot : turned) {
        if (!slot.isEmpty())
            slot.turn = (slot.turn + 2) % turnCount;
    }
    return turned;
}

bool hasLookAlikes(const Problem &problem)
{
    for (auto piece = problem.pieces.begin(); piece != problem.pieces.end(); ++piece) {
        if (piece->turned(2) == *piece)
            return true;
        for (int turn = 0; turn < turnCount; ++turn) {
            if (std::find(problem.pieces.begin(), piece, piece->turned(turn)) != piece)
                return true;
        }
    }
    return false;
}

QString toText(const Piece &piece)
{
    QString text;
    for (const quint8 edge : piece.edges)
        text += QChar(u'0' + edge);
    return text;
}

QString toText(const QList<Piece> &pieces)
{
    QStringList names;
    for (const Piece &piece : pieces)
        names.append(toText(piece));
    return names.join(u' ');
}

QString toText(const Problem &problem)
{
    return QString::number(problem.size()) + u'\n' + toText(problem.pieces);
}

} // namespace lockstep::jigsaw
