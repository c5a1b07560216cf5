#include "ui/paint/draw.h"

#include "ui/paint/figures.h"
#include "ui/paint/lettering.h"

#include <QGuiApplication>

#include <cmath>

namespace lockstep {
namespace {

QFont sized(QFont font, qreal pixels, QFont::Weight weight)
{
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setWeight(weight);
    return font;
}

QSizeF sizeOf(const QString &text, const QFont &font, int flags, qreal width)
{
    if (!areFigures(text, font))
        return Lettering(text, font, flags, width).size();
    const QSizeF one = Lettering(QStringLiteral("0"), font).size();
    return {one.width() * qreal(text.size()), one.height()};
}

/// Keeps nothing for later.
void drawAnew(QPainter &painter, const QRectF &rect, const QString &text, const QFont &font,
              const QColor &colour, int flags)
{
    const QPen oldPen = painter.pen();
    const QFont oldFont = painter.font();
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(rect, flags | Qt::TextDontClip, text);
    painter.setFont(oldFont);
    painter.setPen(oldPen);
}

/// Stamps a shape that fills @p rect, with its outline astride the edge.
void drawShape(QPainter &painter, const QRectF &rect, const Likeness &shape, const QBrush &fill,
               const QPen &outline, const std::function<void(QPainter &)> &trace)
{
    const auto draw = [&](QPainter &on) {
        on.setPen(outline);
        on.setBrush(fill);
        trace(on);
    };
    if (fill.gradient())
        return draw(painter);
    const qreal rim = outline.style() == Qt::NoPen ? 0 : outline.widthF() / 2;
    stamp(painter, rect.adjusted(-rim, -rim, rim, rim),
          Likeness(shape, fill.style(), fill.color(), outline), draw);
}

} // namespace

QFont textFont(qreal pixels, QFont::Weight weight)
{
    static const QFont font(QStringList{QStringLiteral("Inter"), QStringLiteral("Segoe UI"),
                                        QStringLiteral("Helvetica Neue")});
    return sized(font, pixels, weight);
}

QFont codeFont(qreal pixels, QFont::Weight weight)
{
    static const QFont font = [] {
        QFont mono(QStringList{QStringLiteral("JetBrains Mono NL"),
                               QStringLiteral("JetBrains Mono"), QStringLiteral("Consolas"),
                               QStringLiteral("Menlo"), QStringLiteral("DejaVu Sans Mono")});
        mono.setStyleHint(QFont::Monospace);
        // Ligatures would turn "==" and "->" into signs that a student cannot type.
        mono.setStyleStrategy(QFont::PreferNoShaping);
        return mono;
    }();
    return sized(font, pixels, weight);
}

int em()
{
    return std::max(10, QGuiApplication::font().pixelSize());
}

qreal em(const QPainter &painter)
{
    return painter.font().pixelSize() > 0 ? painter.font().pixelSize() : em();
}

QFont fitted(QFont font, const QString &text, QSizeF size, int flags)
{
    while (font.pixelSize() > 5) {
        const bool wraps = flags & Qt::TextWordWrap;
        const QSizeF needed = sizeOf(text, font, flags, size.width());
        if (needed.width() <= size.width() + 0.5 &&
            (!wraps || needed.height() <= size.height() + 0.5))
            break;
        const int scaled = int(font.pixelSize() * (wraps ? 0.95 : size.width() / needed.width()));
        font.setPixelSize(std::clamp(scaled, 5, font.pixelSize() - 1));
    }
    return font;
}

qreal widthOf(const QString &text, const QFont &font)
{
    return sizeOf(text, font, 0, 0).width();
}

void drawText(QPainter &painter, const QRectF &rect, const QString &text, const QFont &font,
              const QColor &colour, int flags)
{
    const QFont fitting = fitted(font, text, rect.size(), flags);
    if (!isOnScreen(painter)) {
        drawAnew(painter, rect, text, fitting, colour, flags);
    } else if (areFigures(text, fitting) && !isSmallType(painter, fitting)) {
        const QPointF centre = placed(sizeOf(text, fitting, flags, 0), rect, flags).center();
        copyFigures(painter, std::array{Figures{text, centre}}, fitting, colour);
    } else {
        Lettering(text, fitting, flags, rect.width()).paint(painter, rect, colour);
    }
}

void drawBox(QPainter &painter, const QRectF &rect, qreal radius, const QBrush &fill,
             const QPen &outline)
{
    drawShape(painter, rect, Likeness("box", radius), fill, outline,
              [&](QPainter &on) { on.drawRoundedRect(rect, radius, radius); });
}

void drawDisc(QPainter &painter, QPointF centre, qreal radius, const QBrush &fill,
              const QPen &outline)
{
    drawShape(painter, rectAround(centre, {2 * radius, 2 * radius}), Likeness("disc"), fill,
              outline, [&](QPainter &on) { on.drawEllipse(centre, radius, radius); });
}

void drawCross(QPainter &painter, const QRectF &rect, const QPen &pen)
{
    drawShape(painter, rect, Likeness("cross"), Qt::NoBrush, pen, [&](QPainter &on) {
        on.drawLines({QLineF(rect.topLeft(), rect.bottomRight()),
                      QLineF(rect.topRight(), rect.bottomLeft())});
    });
}

QPen roundPen(const QColor &colour, qreal width, Qt::PenStyle style)
{
    return {colour, width, style, Qt::RoundCap, Qt::RoundJoin};
}

QRectF rectAround(QPointF centre, QSizeF size)
{
    return {centre - QPointF(size.width(), size.height()) / 2, size};
}

void requireMemory(size_t bytes)
{
    // The operator is called by name, since a new-expression may be optimised away.
    ::operator delete(::operator new(bytes));
}

void drawStar(QPainter &painter, QPointF centre, qreal radius, const QColor &colour)
{
    QPolygonF star;
    for (int point = 0; point < 10; ++point)
        star << centre + QLineF::fromPolar(point % 2 == 0 ? radius : 0.45 * radius, 90 + 36 * point)
                             .p2();
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(star);
}

QList<QLineF> arrowHead(QPointF tip, QPointF direction, qreal size)
{
    const qreal angle = QLineF({}, direction).angle();
    return {QLineF::fromPolar(size, angle + 145).translated(tip),
            QLineF::fromPolar(size, angle - 145).translated(tip)};
}

void drawRollingDigit(QPainter &painter, const QRectF &window, qreal shown, qreal pitch,
                      const QFont &font, const QColor &colour, const QColor &faded)
{
    const int nearest = qRound(shown);
    for (int digit = nearest - 1; digit <= nearest + 1; ++digit) {
        const qreal offset = digit - shown;
        const qreal room = window.height() / 2 - std::abs(offset * pitch);
        const qreal away = std::min(1.0, std::abs(offset));
        const qreal scale = std::min(1 - 0.42 * away, room / (0.42 * font.pixelSize()));
        if (scale < 0.2)
            continue;
        // Loading a font of each size on the way would take far longer than scaling this one.
        const QTransform before = painter.worldTransform();
        painter.translate(window.center() + QPointF(0, offset * pitch));
        painter.scale(scale, scale);
        // In mid-roll no size comes twice.
        (shown == nearest ? drawText : drawAnew)(painter, rectAround({}, window.size()),
                                                 QString::number((digit % 10 + 10) % 10), font,
                                                 mix(colour, faded, away), Qt::AlignCenter);
        painter.setWorldTransform(before);
    }
}

qreal rolled(qreal from, int to, qreal progress)
{
    return to - std::remainder(to - from, 10.0) * (1 - progress);
}

} // namespace lockstep
