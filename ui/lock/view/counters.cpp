#include "ui/lock/view/counters.h"

#include "solvers/core/text.h"
#include "solvers/core/tr.h"

namespace lockstep::lock {

Counters::Counters(QWidget *parent)
    : Picture("counterTable", Tr::tr("Counters"), parent), m_names{Tr::tr("Expanded"),
                                                                   Tr::tr("Queued"),
                                                                   Tr::tr("Peak queue"),
                                                                   Tr::tr("Path length"),
                                                                   Tr::tr("Prints")}
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void Counters::setFrames(const Frame &left, const Frame &right, int answer)
{
    m_sides = {figuresOf(left, answer), figuresOf(right, answer)};
    QStringList rows;
    for (size_t row = 0; row < m_names.size(); ++row)
        rows.append(Tr::tr("%1: %2 against %3.")
                        .arg(m_names[row], m_sides[0][row].text, m_sides[1][row].text));
    present(rows.join(u' '));
}

QSize Counters::sizeHint() const
{
    return {10 * em(), qRound(5 * 1.35 * em())};
}

void Counters::paint(QPainter &painter, const Theme &theme)
{
    QRectF line(0, 0, width(), height() / 5.0);
    for (size_t row = 0; row < m_names.size(); ++row, line.translate(0, line.height())) {
        drawText(painter, line.adjusted(0, 0, -0.62 * width(), 0), m_names[row],
                 textFont(0.93 * em()), theme.muted, Qt::AlignVCenter);
        for (const int side : {0, 1}) {
            const Figure &figure = m_sides[side][row];
            drawText(painter,
                     {(0.4 + 0.31 * side) * width(), line.top(), 0.29 * width(), line.height()},
                     figure.wrong ? QStringLiteral("✗ ") + figure.text : figure.text,
                     textFont(em(), QFont::DemiBold),
                     figure.wrong ? theme.forbidden
                     : side == 0  ? theme.done
                                  : theme.rival,
                     Qt::AlignVCenter | Qt::AlignRight);
        }
    }
}

Counters::Figures Counters::figuresOf(const Frame &frame, int answer)
{
    const Trace &trace = *frame.trace;
    const Index completed =
        frame.isOver() || frame.phase <= Phase::OpenLayer ? frame.popped : frame.popped - 1;
    const QString unknown = QStringLiteral("–");
    Figures figures{Figure{grouped(frame.popped)},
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

} // namespace lockstep::lock
