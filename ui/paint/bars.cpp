#include "ui/paint/bars.h"

#include "solvers/core/text.h"

#include <algorithm>
#include <numeric>

namespace lockstep {

QString valueText(const Bar &bar)
{
    return bar.valueText.isEmpty() ? grouped(qint64(bar.value)) : bar.valueText;
}

QColor colourOf(const Bar &bar, const Theme &theme)
{
    return bar.tone == Tone::Plain ? theme.line : theme.fill(bar.tone);
}

double tallestOf(const QList<Bar> &bars)
{
    double top = 1;
    for (const Bar &bar : bars)
        top = std::max(top, bar.value);
    return top;
}

void drawBarLabels(QPainter &painter, const QRectF &plot, const QList<Bar> &bars, int columns,
                   qreal size, const Theme &theme)
{
    const QFont font = textFont(0.82 * size);

    const qreal pitch = plot.width() / columns;
    const double tallest = tallestOf(bars);
    painter.fillRect(QRectF(plot.bottomLeft(), QSizeF(plot.width(), 1)), theme.line);

    QList<QRectF> taken;
    const auto place = [&](int index, const QString &text, qreal top, bool avoidBars) {
        const qreal width = widthOf(text, font) + 3;
        const qreal left = plot.left() + (index + 0.5) * pitch - width / 2;
        const QRectF box(std::max(plot.left(), std::min(left, plot.right() - width)), top, width,
                         1.15 * size);
        const int reach = avoidBars ? int(width / pitch / 2 + 0.42) : 0;
        for (int other = std::max(0, index - reach); other <= index + reach && other < bars.size();
             ++other) {
            if (bars[other].value > bars[index].value)
                return;
        }
        if (std::ranges::any_of(taken, [&](const QRectF &r) { return r.intersects(box); }))
            return;
        taken.append(box);
        drawText(painter, box, text, font, theme.muted);
    };
    // The current bar's labels go first, then the tallest's, so they are not the ones left out.
    QList<int> order(bars.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_partition(order.begin(), order.end(),
                          [&](int at) { return bars[at].value == tallest; });
    std::stable_partition(order.begin(), order.end(),
                          [&](int at) { return bars[at].tone == Tone::Now; });
    for (const int index : std::as_const(order)) {
        const Bar &bar = bars[index];
        place(index, valueText(bar),
              plot.bottom() - plot.height() * bar.value / tallest - 1.15 * size, true);
        if (!bar.label.isEmpty())
            place(index, bar.label, plot.bottom() + 1, false);
    }
}

Panel barPanel(const QString &title, const QList<Bar> &bars, int columns, const QString &remark)
{
    const qreal foot = remark.isEmpty() ? 0 : 6;
    const auto paint = [=, places = std::max({1, columns, int(bars.size())})](
                           QPainter &painter, const QRectF &rect, const Theme &theme) {
        const qreal size = em(painter);
        const QRectF plot = rect.adjusted(0, 1.2 * size, 0, -(1.2 + foot) * size);
        const qreal pitch = plot.width() / places;
        for (int index = 0; index < bars.size(); ++index) {
            const qreal height = plot.height() * bars[index].value / tallestOf(bars);
            painter.fillRect(QRectF(plot.left() + (index + 0.08) * pitch, plot.bottom() - height,
                                    0.84 * pitch, height),
                             colourOf(bars[index], theme));
        }
        drawBarLabels(painter, plot, bars, places, size, theme);
        if (!remark.isEmpty())
            drawText(painter, rect.adjusted(0, rect.height() - foot * size, 0, 0), remark,
                     textFont(0.93 * size), theme.text, int(Qt::AlignBottom) | Qt::TextWordWrap);
    };
    return {title, paint, 7 + foot, true};
}

} // namespace lockstep
