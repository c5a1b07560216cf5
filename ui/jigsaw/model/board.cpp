#include "ui/jigsaw/model/board.h"

#include "solvers/core/tr.h"

#include <QStringList>

#include <algorithm>

namespace lockstep::jigsaw {

Board Board::fresh(int size)
{
    Board board;
    for (int piece = 0; piece < size; ++piece)
        board.pieces.append({inTray, 0, piece});
    return board;
}

std::optional<int> Board::pieceIn(int slot) const
{
    const auto found = std::ranges::find(pieces, slot, &Lie::slot);
    return slot < 0 || found == pieces.end() ? std::nullopt
                                             : std::optional(int(found - pieces.begin()));
}

std::optional<int> Board::nextSlot() const
{
    for (int slot = 0; slot < size(); ++slot) {
        if (!pieceIn(slot))
            return slot;
    }
    return std::nullopt;
}

Placement Board::placement() const
{
    Placement row(size());
    for (int piece = 0; piece < size(); ++piece) {
        if (pieces[piece].slot != inTray)
            row[pieces[piece].slot] = {piece, pieces[piece].turn};
    }
    return row;
}

Board Board::laid(const Placement &placement) const
{
    Board board = *this;
    for (Lie &lie : board.pieces)
        lie.slot = inTray;
    for (int slot = 0; slot < placement.size(); ++slot) {
        if (const Slot held = placement[slot]; !held.isEmpty())
            board.pieces[held.piece] = {slot, held.turn, pieces[held.piece].home};
    }
    return board;
}

Board Board::shuffled(Random &random) const
{
    Board board = fresh(size());
    random.shuffle(board.pieces);
    for (Lie &lie : board.pieces)
        lie.turn = random.below(turnCount);
    return board;
}

std::optional<QString> faultAfter(const Problem &problem, const Placement &placement, int slot)
{
    if (slot < 0 || slot + 1 >= placement.size() || placement[slot].isEmpty() ||
        placement[slot + 1].isEmpty())
        return std::nullopt;
    const Piece left = problem.pieceIn(placement[slot]);
    const Piece right = problem.pieceIn(placement[slot + 1]);
    if (joins(left, right))
        return QString();
    return Tr::tr("%1 needs %2, not %3")
        .arg(QString::number(left.right()), QString::number(partnerOf(left.right())),
             QString::number(right.left()));
}

QString faultAround(const Problem &problem, const Placement &placement, int slot)
{
    const QString before = faultAfter(problem, placement, slot - 1).value_or(QString());
    return before.isEmpty() ? faultAfter(problem, placement, slot).value_or(QString()) : before;
}

QString letterOf(int piece)
{
    return QChar(u'A' + piece);
}

QString lettersOf(const Placement &row)
{
    QStringList letters;
    for (const Slot slot : row)
        letters.append(letterOf(slot.piece));
    return letters.join(u' ');
}

QString describe(const Problem &problem, const Placement &row)
{
    QStringList names;
    for (const Slot slot : row)
        names.append(slot.isEmpty() ? Tr::tr("empty")
                                    : letterOf(slot.piece) + u' ' + toText(problem.pieceIn(slot)));
    return Tr::tr("From the left: %1.").arg(names.join(Tr::tr(", ")));
}

QString placementToText(const Placement &placement)
{
    QStringList words;
    for (const Slot slot : placement)
        words.append(slot.isEmpty() ? QStringLiteral("-")
                                    : letterOf(slot.piece) + QString::number(slot.turn));
    return words.join(u' ');
}

std::optional<Placement> placementFromText(const QString &text, int size)
{
    Placement placement;
    for (const QStringView word : QStringView(text).tokenize(u' ', Qt::SkipEmptyParts)) {
        Slot slot;
        if (word != u"-") {
            slot = {word.front().unicode() - u'A',
                    word.size() == 2 ? word[1].unicode() - u'0' : -1};
            if (slot.piece < 0 || slot.piece >= size || slot.turn < 0 || slot.turn >= turnCount ||
                std::ranges::count(placement, slot.piece, &Slot::piece) > 0)
                return std::nullopt;
        }
        if (placement.size() == size)
            return std::nullopt;
        placement.append(slot);
    }
    placement.resize(size);
    return placement;
}

} // namespace lockstep::jigsaw
