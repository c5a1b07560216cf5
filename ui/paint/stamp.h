#pragma once

#include <QPainter>

#include <functional>

namespace lockstep {

/// Whether @p painter paints a widget, upright and evenly scaled. Only then are stamps and laid-out
/// text kept from frame to frame, so the caches belong to the GUI thread, and files get true
/// shapes.
bool isOnScreen(const QPainter &painter);

/// The bytes of everything that a drawing's look depends on, but for its place.
class Likeness
{
public:
    template <typename... Parts>
    explicit Likeness(const Parts &...parts)
    {
        m_bytes.reserve(96);
        (add(parts), ...);
    }

    const QByteArray &bytes() const { return m_bytes; }

private:
    /// As a float, which drops the noise that moving a rectangle leaves in its size.
    void add(qreal number);
    void add(const char *name);
    void add(const QString &text);
    void add(const QColor &colour);
    void add(const QPen &pen);
    void add(const QFont &font);
    void add(const Likeness &other);

    QByteArray m_bytes;
};

/// Has @p draw paint something that stays within @p bounds. On screen it does so once for each
/// @p likeness, and later calls copy those pixels to the nearest whole pixel: smoothing an outline
/// takes many times as long as copying it. @p draw must set the pen and the brush that it needs.
void stamp(QPainter &painter, const QRectF &bounds, const Likeness &likeness,
           const std::function<void(QPainter &)> &draw);

/// Draws @p image pixel for pixel with its corner at @p pixel of the painter's device.
void copyPixels(QPainter &painter, QPoint pixel, const QImage &image);

} // namespace lockstep
