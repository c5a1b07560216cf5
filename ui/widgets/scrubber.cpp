#include "ui/widgets/scrubber.h"

#include "solvers/core/tr.h"

#include <QMouseEvent>

#include <cmath>

namespace lockstep {

Scrubber::Scrubber(Timeline &timeline, QWidget *parent)
    : Picture("scrubber", Tr::tr("Timeline"), parent), m_timeline(timeline)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setFocusPolicy(Qt::TabFocus);
    connect(&timeline, &Timeline::changed, this, &Scrubber::measure);
    connect(&timeline, &Timeline::moved, this, qOverload<>(&QWidget::update));
    measure();
}

void Scrubber::setHidesFuture(bool hides)
{
    if (std::exchange(m_hidesFuture, hides) != hides)
        update();
}

qreal Scrubber::xOf(Step step) const
{
    const auto &marks = m_timeline.track().marks;
    const int mark = m_timeline.track().markAt(step);
    const Step length = mark + 1 < marks.size() ? marks[mark + 1].step - marks[mark].step : 1;
    return xOfWeight(m_offsets[mark] +
                     marks[mark].weight * qreal(step - marks[mark].step) / qreal(length));
}

QSize Scrubber::sizeHint() const
{
    return {8 * em(), qRound(2.6 * em())};
}

void Scrubber::paint(QPainter &painter, const Theme &theme)
{
    const qreal size = em();
    const qreal y = std::round(0.85 * size);
    const qreal x = xOf(m_timeline.position());
    const qreal left = xOfWeight(0);
    drawBox(painter, {left, y - 3, xOfWeight(span()) - left, 6}, 3, theme.tile);
    drawDisc(painter, {left + 3, y}, 3, theme.done);
    painter.fillRect(QRectF(left + 3, y - 3, x - left, 6), theme.done);

    const QFont font = textFont(0.8 * size);
    const auto &marks = m_timeline.track().marks;
    qreal lastTick = -size;
    qreal labelEnd = -size;
    for (int mark = 0; mark < marks.size(); ++mark) {
        if (m_hidesFuture && marks[mark].step > m_timeline.position())
            break;
        const qreal at = xOfWeight(m_offsets[mark]);
        if (at - lastTick < 4)
            continue;
        lastTick = at;
        painter.fillRect(QRectF(std::floor(at), y + 0.45 * size, 1, 0.3 * size), theme.muted);
        const qreal width = widthOf(marks[mark].label, font);
        const qreal start = std::max(0.0, std::min(at - width / 2, this->width() - width));
        if (width > 0 && start > labelEnd + 0.4 * size) {
            drawText(painter, {start, y + 0.75 * size, width, size}, marks[mark].label, font,
                     theme.muted);
            labelEnd = start + width;
        }
    }
    drawDisc(painter, {x, y}, 0.55 * size, theme.card, {theme.done, 2.5});
}

void Scrubber::mousePressEvent(QMouseEvent *event)
{
    m_spanInDrag = span();
    mouseMoveEvent(event);
}

void Scrubber::mouseMoveEvent(QMouseEvent *event)
{
    const auto &marks = m_timeline.track().marks;
    const qreal x = event->position().x();
    const qreal weight = (x - xOfWeight(0)) / (xOfWeight(1) - xOfWeight(0));
    const qsizetype mark =
        std::max<qsizetype>(0, std::ranges::upper_bound(m_offsets, weight) - m_offsets.begin() - 1);
    Step step = marks[mark].step;
    if (mark + 1 < marks.size()) {
        // Marks are slightly sticky, so that a hand can hit one.
        const qreal from = xOfWeight(m_offsets[mark]);
        const qreal to = xOfWeight(m_offsets[mark + 1]);
        const qreal grip = std::min(4.0, (to - from) / 4);
        const qreal part = std::clamp((x - from - grip) / (to - from - 2 * grip), 0.0, 1.0);
        step += std::llround(part * qreal(marks[mark + 1].step - step));
    }
    m_timeline.seek(step, false);
}

void Scrubber::mouseReleaseEvent(QMouseEvent *)
{
    m_spanInDrag = 0;
    update();
}

void Scrubber::measure()
{
    m_offsets.clear();
    qreal weight = 0;
    for (const Mark &mark : m_timeline.track().marks)
        m_offsets.append(std::exchange(weight, weight + mark.weight));
    update();
}

qreal Scrubber::span() const
{
    if (m_spanInDrag > 0)
        return m_spanInDrag;
    if (m_hidesFuture)
        return std::max(12.0, m_offsets[m_timeline.track().markAt(m_timeline.position())] + 3);
    return std::max(1.0, m_offsets.back());
}

qreal Scrubber::xOfWeight(qreal weight) const
{
    const qreal margin = 0.8 * em();
    return margin + (width() - 2 * margin) * weight / span();
}

} // namespace lockstep
