#include "ui/lock/view/counters.h"

#include "solvers/core/tr.h"

namespace lockstep::lock {

Counters::Counters(QWidget *parent) : Picture("counterTable", Tr::tr("Counters"), parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void Counters::setFrames(const Frame &left, const Frame &right, int answer)
{
    m_table = CounterTable::of(left, right, answer);
    present(m_table.description());
}

QSize Counters::sizeHint() const
{
    return {10 * em(), qRound(CounterTable::lines * em())};
}

void Counters::paint(QPainter &painter, const Theme &theme)
{
    m_table.paint(painter, rect(), theme);
}

} // namespace lockstep::lock
