#include "ui/paint/panel.h"

#include <algorithm>

namespace lockstep {
namespace {

/// What a panel's title, margins and the gap below it take, in text sizes.
constexpr qreal frameLines = 2.5;

void paintCode(QPainter &painter, const QRectF &rect, const QList<CodeLine> &lines, int running,
               const Theme &theme)
{
    const qreal pitch = std::min(1.4 * em(painter), rect.height() / qreal(lines.size()));
    QFont font = codeFont(std::min(em(painter), pitch / 1.2), QFont::Normal);
    for (const CodeLine &line : lines)
        font = fitted(font, line.text, {rect.width(), 0}, 0);
    QRectF row(rect.topLeft(), QSizeF(rect.width(), pitch));
    for (const CodeLine &line : lines) {
        if (const bool runs = running >= 0 && line.tag == running; runs || line.faulty)
            painter.fillRect(row, lineColour(runs, line.faulty, theme));
        // SVG would drop the indentation if it were spaces.
        const QString text = line.text.trimmed();
        const qreal indent =
            QFontMetricsF(font).horizontalAdvance(line.text.left(line.text.indexOf(text)));
        drawText(painter, row.adjusted(indent, 0, 2, 0), text, font,
                 line.faulty ? theme.forbidden : theme.text, Qt::AlignVCenter);
        row.translate(0, pitch);
    }
}

} // namespace

Panel textPanel(const QString &title, const QString &text, qreal lines)
{
    return {title,
            [text](QPainter &painter, const QRectF &rect, const Theme &theme) {
                drawText(painter, rect, text, textFont(em(painter)), theme.text,
                         int(Qt::AlignTop) | Qt::TextWordWrap);
            },
            lines};
}

Panel codePanel(const QString &title, const Listing &listing, int running, const QString &variables)
{
    // What follows a blank line never runs, and is left out unless the mistake is there.
    QList<CodeLine> lines = listing.lines;
    const auto blank = std::ranges::find(lines, QString(), &CodeLine::text);
    if (std::none_of(blank, lines.end(), std::mem_fn(&CodeLine::faulty)))
        lines.resize(blank - lines.begin());
    const auto paint = [=](QPainter &painter, const QRectF &rect, const Theme &theme) {
        const qreal foot = rect.height() - 1.5 * em(painter);
        paintCode(painter, {rect.topLeft(), QSizeF(rect.width(), foot)}, lines, running, theme);
        drawText(painter, rect.adjusted(0, foot, 0, 0), variables,
                 textFont(0.93 * em(painter), QFont::Medium), theme.text, Qt::AlignBottom);
    };
    return {title, paint, 1.35 * qreal(lines.size()) + 1.5, false, true};
}

QColor lineColour(bool runs, bool isFaulty, const Theme &theme)
{
    return runs ? mix(theme.card, theme.now, isFaulty ? 0.16 : 0.33) : theme.wash(Tone::Forbidden);
}

qreal linesOf(const QList<Panel> &panels)
{
    qreal lines = 0;
    for (const Panel &panel : panels)
        lines += panel.lines + frameLines;
    return lines;
}

void paintPanels(QPainter &painter, const QRectF &rect, const QList<Panel> &panels,
                 const Theme &theme)
{
    const QFont usual = painter.font();
    // Too many panels are drawn smaller, text and all.
    const qreal size = std::min(em(painter), rect.height() / linesOf(panels));
    const auto growing = std::max<qreal>(1, qreal(std::ranges::count(panels, true, &Panel::grows)));
    const qreal spare = (rect.height() - size * linesOf(panels)) / growing;
    qreal top = rect.top();
    for (const Panel &panel : panels) {
        const qreal height = size * (panel.lines + frameLines) + (panel.grows ? spare : 0);
        const QRectF frame(rect.left(), top + 1, rect.width() - 1, height - 0.35 * size);
        const QRectF inner = frame.adjusted(0.55 * size, 0.25 * size, -0.55 * size, -0.4 * size);
        painter.setFont(textFont(size));
        drawBox(painter, frame, 0.45 * size, Qt::NoBrush, {theme.line, 0.06 * size});
        drawText(painter, {inner.topLeft(), QSizeF(inner.width(), 1.4 * size)}, panel.title,
                 textFont(0.93 * size, QFont::DemiBold), theme.muted, Qt::AlignVCenter);
        panel.paint(painter, inner.adjusted(0, 1.5 * size, 0, 0), theme);
        top += height;
    }
    painter.setFont(usual);
}

} // namespace lockstep
