#include "ui/paint/figure.h"

#include "ui/paint/draw.h"

#include <algorithm>
#include <cmath>

namespace lockstep {
namespace {

constexpr qreal narrowLegend = 3; ///< In text sizes.

QList<Panel> panelsOf(const Film &film, Step step)
{
    return film.panels ? film.panels(step) : QList<Panel>();
}

} // namespace

StageLayout StageLayout::of(const QRectF &rect, qreal em, const QList<Panel> &panels)
{
    const bool isNarrow = rect.width() < 36 * em;
    StageLayout layout{rect, rect, rect};
    if (isNarrow) {
        layout.panels.setTop(rect.bottom() - std::min(em * linesOf(panels), 0.7 * rect.height()));
        layout.legend.setBottom(layout.panels.top());
    }
    layout.legend.setTop(layout.legend.bottom() - (isNarrow ? narrowLegend : 1.9) * em);
    layout.picture.setBottom(layout.legend.top());
    if (!isNarrow && !panels.isEmpty()) {
        const bool isWide = std::ranges::any_of(panels, &Panel::isWide);
        layout.panels = layout.picture.adjusted((isWide ? 0.68 : 0.76) * rect.width(), 0, 0, 0);
        layout.picture.setRight(layout.panels.left() - 0.8 * em);
    }
    return layout;
}

qreal StageLayout::narrowHeight(qreal width, qreal em, const Film &film, Step step)
{
    return film.tallness * width + (narrowLegend + linesOf(panelsOf(film, step))) * em;
}

void paintStage(QPainter &painter, const QRectF &rect, const Film &film, Step step,
                const Theme &theme)
{
    const QList<Panel> panels = panelsOf(film, step);
    const StageLayout layout = StageLayout::of(rect, em(painter), panels);
    drawLegend(painter, layout.legend, film.legend(theme), theme);
    if (!panels.isEmpty())
        paintPanels(painter, layout.panels, panels, theme);
    film.paint(painter, layout.picture, step, theme);
}

void paintFigure(QPainter &painter, QSize size, const Film &film, const Film::Shot &shot,
                 const Theme &theme)
{
    const qreal unit =
        std::max(4.0, std::floor(std::min(size.width() / 62.0, size.height() / 39.0)));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(textFont(unit));
    painter.fillRect(QRect({}, size), theme.card);
    QRectF page = QRectF({}, size).adjusted(1.5 * unit, 0.8 * unit, -1.5 * unit, -0.6 * unit);
    // Writes at the top of what is left of the page, on at most this share of it.
    const auto write = [&](const QString &text, const QFont &font, qreal share) {
        constexpr int flags = int(Qt::AlignTop) | Qt::TextWordWrap;
        const qreal needed = QFontMetricsF(font).boundingRect(page, flags, text).height();
        const QRectF box(page.topLeft(),
                         QSizeF(page.width(), std::min(needed, share * page.height())));
        drawText(painter, box, text, font, theme.text, flags);
        page.setTop(box.bottom() + 0.6 * font.pixelSize());
    };
    const QString caption = shot.caption.isEmpty() ? film.caption(shot.step) : shot.caption;
    if (!film.paint) {
        page.adjust(2 * unit, 2 * unit, -2 * unit, -unit);
        write(film.title, textFont(2.6 * unit, QFont::Bold), 0.25);
        if (!film.note.isEmpty())
            write(film.note, textFont(1.7 * unit), caption.isEmpty() ? 1 : 0.5);
        return write(caption, textFont(1.7 * unit, QFont::Medium), 1);
    }
    const bool isSlide = !film.note.isEmpty();
    drawText(painter, {page.topLeft(), QSizeF(page.width(), 2 * unit)}, film.title,
             isSlide ? textFont(1.5 * unit, QFont::Bold) : textFont(1.15 * unit, QFont::DemiBold),
             isSlide ? theme.text : theme.muted, Qt::AlignVCenter);
    page.setTop(page.top() + 2.3 * unit);
    if (isSlide)
        write(film.note, textFont(1.1 * unit), 0.25);
    const qreal lines = std::clamp(qreal(caption.count(u'\n') + 1), 2.0, 4.0);
    const QRectF foot = page.adjusted(0, page.height() - 1.8 * lines * unit, 0, 0);
    drawText(painter, foot, caption, textFont(1.35 * unit, QFont::Medium), theme.text,
             int(Qt::AlignCenter) | Qt::TextWordWrap);
    paintStage(painter, {page.topLeft(), foot.topRight()}, film, shot.step, theme);
}

QImage imageOf(QSize size, const Theme &theme, const std::function<void(QPainter &)> &paint)
{
    // With an alpha channel text is smoothed in grey, not in one screen's subpixel colours.
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        throw std::bad_alloc();
    image.fill(theme.card);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    paint(painter);
    painter.end();
    image.reinterpretAsFormat(QImage::Format_RGB32); // It is opaque.
    return image;
}

QImage figureImage(QSize size, const Film &film, const Film::Shot &shot, const Theme &theme)
{
    return imageOf(size, theme,
                   [&](QPainter &painter) { paintFigure(painter, size, film, shot, theme); });
}

} // namespace lockstep
