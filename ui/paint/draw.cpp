#include "ui/paint/draw.h"

#include <QGuiApplication>
#include <QPaintEngine>

#include <cmath>
#include <map>

namespace lockstep {
namespace {

QFont sized(QFont font, qreal pixels, QFont::Weight weight)
{
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setWeight(weight);
    return font;
}

/// Smoothing an outline takes many times as long as copying it, and a picture can have hundreds of
/// one small disc. Returns false if this one has to be drawn.
bool stampDisc(QPainter &painter, QPointF centre, qreal radius, const QBrush &fill,
               const QPen &outline)
{
    const QTransform device = painter.deviceTransform();
    const qreal scale = device.m11();
    const int half = int(scale * (radius + outline.widthF())) + 2;
    if (painter.paintEngine()->type() != QPaintEngine::Raster ||
        device.type() > QTransform::TxScale || scale != device.m22() || scale <= 0 || half > 64 ||
        radius <= 0 || fill.style() != Qt::SolidPattern || outline.style() != Qt::SolidLine)
        return false;
    thread_local std::map<std::tuple<qreal, qreal, qreal, QRgb, QRgb>, QImage> stamps;
    if (stamps.size() > 100)
        stamps.clear();
    QImage &stamp =
        stamps[{scale, radius, outline.widthF(), fill.color().rgba(), outline.color().rgba()}];
    if (stamp.isNull()) {
        stamp = QImage(2 * half, 2 * half, QImage::Format_ARGB32_Premultiplied);
        stamp.fill(Qt::transparent);
        stamp.setDevicePixelRatio(scale);
        QPainter once(&stamp);
        once.setRenderHint(QPainter::Antialiasing);
        once.setPen(outline);
        once.setBrush(fill);
        once.drawEllipse(QPointF(half, half) / scale, radius, radius);
    }
    painter.drawImage(centre - QPointF(half, half) / scale, stamp);
    return true;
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
        const QFontMetricsF metrics(font);
        const bool wraps = flags & Qt::TextWordWrap;
        const QSizeF needed = wraps ? metrics.boundingRect(QRectF({}, size), flags, text).size()
                                    : QSizeF(metrics.horizontalAdvance(text), 0);
        if (needed.width() <= size.width() + 0.5 && needed.height() <= size.height() + 0.5)
            break;
        const int scaled = int(font.pixelSize() * (wraps ? 0.95 : size.width() / needed.width()));
        font.setPixelSize(std::clamp(scaled, 5, font.pixelSize() - 1));
    }
    return font;
}

void drawText(QPainter &painter, const QRectF &rect, const QString &text, const QFont &font,
              const QColor &colour, int flags)
{
    const QFont oldFont = painter.font();
    const QPen oldPen = painter.pen();
    painter.setFont(fitted(font, text, rect.size(), flags));
    painter.setPen(colour);
    painter.drawText(rect, flags | Qt::TextDontClip, text);
    painter.setFont(oldFont);
    painter.setPen(oldPen);
}

void drawBox(QPainter &painter, const QRectF &rect, qreal radius, const QBrush &fill,
             const QPen &outline)
{
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect, radius, radius);
}

void drawDisc(QPainter &painter, QPointF centre, qreal radius, const QBrush &fill,
              const QPen &outline)
{
    painter.setPen(outline);
    painter.setBrush(fill);
    if (!stampDisc(painter, centre, radius, fill, outline))
        painter.drawEllipse(centre, radius, radius);
}

void drawCross(QPainter &painter, const QRectF &rect, const QPen &pen)
{
    painter.setPen(pen);
    painter.drawLine(rect.topLeft(), rect.bottomRight());
    painter.drawLine(rect.topRight(), rect.bottomLeft());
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
        // Scaling the painter would render each glyph anew; whole pixel sizes are cached.
        drawText(painter, window.translated(0, offset * pitch),
                 QString::number((digit % 10 + 10) % 10),
                 sized(font, font.pixelSize() * scale, font.weight()), mix(colour, faded, away));
    }
}

qreal rolled(qreal from, int to, qreal progress)
{
    return to - std::remainder(to - from, 10.0) * (1 - progress);
}

} // namespace lockstep
