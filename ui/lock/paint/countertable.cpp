#include "ui/lock/paint/countertable.h"

#include "solvers/core/text.h"
#include "solvers/core/tr.h"

namespace lockstep::lock {
namespace {

CounterTable::Figures figuresOf(const Frame &frame, int answer)
{
    const Trace &trace = *frame.trace;
    const Index completed =
        frame.isOver() || frame.phase <= Phase::OpenLayer ? frame.popped : frame.popped - 1;
    const QString unknown = QStringLiteral("–");
    CounterTable::Figures figures{CounterTable::Figure{grouped(frame.popped)},
                                  {grouped(frame.pushed)},
                                  {grouped(std::max(trace.peakQueue(completed), frame.waiting()))},
                                  {unknown},
                                  {unknown}};
    if (frame.isOver() && !trace.path.isEmpty())
        figures[3] = {grouped(trace.path.size() - 1), trace.path.size() - 1 != answer};
    if (frame.isOver() && trace.outcome != Outcome::Capped && trace.outcome != Outcome::Unfinished)
        figures[4] = {QString::number(trace.printed), trace.printed != answer};
    return figures;
}

} // namespace

CounterTable CounterTable::of(const Frame &left, const Frame &right, int answer)
{
    return {{Tr::tr("Expanded"), Tr::tr("Queued"), Tr::tr("Peak queue"), Tr::tr("Path length"),
             Tr::tr("Prints")},
            {figuresOf(left, answer), figuresOf(right, answer)}};
}

QString CounterTable::description() const
{
    QStringList said;
    for (size_t row = 0; row < rows; ++row)
        said.append(
            Tr::tr("%1: %2 against %3.").arg(names[row], sides[0][row].text, sides[1][row].text));
    return said.join(u' ');
}

void CounterTable::paint(QPainter &painter, const QRectF &rect, const Theme &theme) const
{
    const qreal width = rect.width();
    QRectF line(rect.topLeft(), QSizeF(width, rect.height() / rows));
    for (size_t row = 0; row < rows; ++row, line.translate(0, line.height())) {
        drawText(painter, line.adjusted(0, 0, -0.62 * width, 0), names[row],
                 textFont(0.93 * em(painter)), theme.muted, Qt::AlignVCenter);
        for (const int side : {0, 1}) {
            const Figure &figure = sides[side][row];
            drawText(painter,
                     {line.left() + (0.4 + 0.31 * side) * width, line.top(), 0.29 * width,
                      line.height()},
                     figure.wrong ? QStringLiteral("✗ ") + figure.text : figure.text,
                     textFont(em(painter), QFont::DemiBold),
                     figure.wrong ? theme.forbidden
                     : side == 0  ? theme.done
                                  : theme.rival,
                     Qt::AlignVCenter | Qt::AlignRight);
        }
    }
}

} // namespace lockstep::lock
