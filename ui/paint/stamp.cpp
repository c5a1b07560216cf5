#include "ui/paint/stamp.h"

#include <QCache>

#include <cmath>

namespace lockstep {
namespace {

/// A larger drawing is mostly flat colour, which is quicker to fill than to copy.
constexpr qreal mostPixels = 600'000;
/// Enough for eight pieces at 4K, each in all its turns.
constexpr qsizetype cacheBytes = 40'000'000;

} // namespace

bool isOnScreen(const QPainter &painter)
{
    if (painter.device()->devType() != QInternal::Widget)
        return false;
    const QTransform &device = painter.deviceTransform();
    return device.type() <= QTransform::TxScale && device.m11() > 0 && device.m11() == device.m22();
}

void Likeness::add(qreal number)
{
    const auto rounded = float(number);
    m_bytes.append(reinterpret_cast<const char *>(&rounded), sizeof rounded);
}

void Likeness::add(const char *name)
{
    m_bytes.append(name).append('\0');
}

void Likeness::add(const QString &text)
{
    add(qreal(text.size()));
    m_bytes.append(reinterpret_cast<const char *>(text.constData()), 2 * text.size());
}

void Likeness::add(const QColor &colour)
{
    const QRgb rgba = colour.rgba();
    m_bytes.append(reinterpret_cast<const char *>(&rgba), sizeof rgba);
}

void Likeness::add(const QPen &pen)
{
    add(pen.color());
    add(pen.widthF());
    add(int(pen.style()) | int(pen.capStyle()) | int(pen.joinStyle()));
}

void Likeness::add(const QFont &font)
{
    // The program has two families, which the hint tells apart.
    add(font.styleHint());
    add(font.pixelSize());
    add(font.weight());
}

void Likeness::add(const Likeness &other)
{
    m_bytes.append(other.m_bytes);
}

void stamp(QPainter &painter, const QRectF &bounds, const Likeness &likeness,
           const std::function<void(QPainter &)> &draw)
{
    if (!isOnScreen(painter))
        return draw(painter);
    const qreal scale = painter.deviceTransform().m11();
    const QRectF pixels = painter.deviceTransform().mapRect(bounds);
    if (!bounds.isValid() || pixels.width() * pixels.height() > mostPixels)
        return draw(painter);

    static QCache<QByteArray, QImage> stamps(cacheBytes);
    const QByteArray key = Likeness(likeness, scale, bounds.width(), bounds.height()).bytes();
    QImage image;
    if (const QImage *known = stamps.object(key)) {
        image = *known;
    } else {
        image = QImage(int(pixels.width()) + 3, int(pixels.height()) + 3,
                       QImage::Format_ARGB32_Premultiplied);
        if (image.isNull())
            return draw(painter);
        image.fill(Qt::transparent);
        QPainter once(&image);
        once.setRenderHint(QPainter::Antialiasing);
        once.translate(1, 1);
        once.scale(scale, scale);
        once.translate(-bounds.topLeft());
        draw(once);
        once.end();
        stamps.insert(key, new QImage(image), image.sizeInBytes());
    }
    copyPixels(painter, pixels.topLeft().toPoint() - QPoint(1, 1), image);
}

void copyPixels(QPainter &painter, QPoint pixel, const QImage &image)
{
    const QTransform world = painter.worldTransform();
    painter.setWorldTransform(painter.deviceTransform().inverted(), true);
    painter.drawImage(pixel, image);
    painter.setWorldTransform(world);
}

} // namespace lockstep
