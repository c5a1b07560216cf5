#include "ui/lock/view/chips.h"

#include "solvers/core/tr.h"

#include <QMouseEvent>

namespace lockstep::lock {

NeighbourGrid::NeighbourGrid(const QString &name, QWidget *parent)
    : Picture(name, Tr::tr("Neighbours"), parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Maximum);
}

void NeighbourGrid::setChips(const QList<Chip> &chips)
{
    if (std::exchange(m_chips, chips).size() != chips.size())
        updateGeometry();
    QStringList parts;
    for (const Chip &chip : chips)
        parts.append(chip.note.isEmpty() ? chip.code : Tr::tr("%1: %2").arg(chip.code, chip.note));
    present(parts.join(QStringLiteral("; ")));
}

QSize NeighbourGrid::sizeHint() const
{
    return {12 * em(), qRound(2.6 * em()) * int(m_chips.size() / 2)};
}

QSize NeighbourGrid::minimumSizeHint() const
{
    return {8 * em(), qRound(1.55 * em()) * int(m_chips.size() / 2)};
}

void NeighbourGrid::paint(QPainter &painter, const Theme &theme)
{
    paintChips(painter, rect(), m_chips, theme);
}

void NeighbourGrid::mousePressEvent(QMouseEvent *event)
{
    for (int turn = 0; turn < m_chips.size() && event->button() == Qt::LeftButton; ++turn) {
        if (boxOf(turn).contains(event->position()))
            return emit clicked(turn);
    }
}

QRectF NeighbourGrid::boxOf(int turn) const
{
    return chipBox(rect(), turn, m_chips.size());
}

} // namespace lockstep::lock
