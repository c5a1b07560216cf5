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

bool hidesSteps(const QPainter &painter)
{
    return isOnScreen(painter) && painter.device()->devicePixelRatio() >= 2;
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
    add(font.styleStrategy());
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

    const QImage image =
        keptImage(painter, {int(pixels.width()) + 3, int(pixels.height()) + 3},
                  Likeness(likeness, scale, bounds.width(), bounds.height()), [&](QPainter &on) {
                      on.translate(1, 1);
                      on.scale(scale, scale);
                      on.translate(-bounds.topLeft());
                      draw(on);
                  });
    if (image.isNull())
        return draw(painter);
    const InPixels inPixels(painter);
    painter.drawImage(pixels.topLeft().toPoint() - QPoint(1, 1), image);
}

QImage keptImage(const QPainter &painter, QSize size, const Likeness &likeness,
                 const std::function<void(QPainter &)> &draw)
{
    static QCache<QByteArray, QImage> kept(cacheBytes);
    const bool keeps = isOnScreen(painter);
    if (const QImage *known = keeps ? kept.object(likeness.bytes()) : nullptr)
        return *known;
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        return image;
    image.fill(Qt::transparent);
    QPainter once(&image);
    once.setRenderHint(QPainter::Antialiasing);
    draw(once);
    once.end();
    if (keeps)
        kept.insert(likeness.bytes(), new QImage(image), image.sizeInBytes());
    return image;
}

} // namespace lockstep
