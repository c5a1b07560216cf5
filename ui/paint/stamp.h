#pragma once

#include <QPainter>

#include <functional>

namespace lockstep {

/// Whether @p painter paints a widget, upright and evenly scaled. Only then are stamps and laid-out
/// text kept from frame to frame, so the caches belong to the GUI thread, and files get true
/// shapes.
bool isOnScreen(const QPainter &painter);
/// Whether the screen's pixels are so fine that an edge which moves, or hardly shows, needs no
/// smoothing.
bool hidesSteps(const QPainter &painter);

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

/// A clear image that @p draw has painted on. For the screen it is kept under @p likeness.
QImage keptImage(const QPainter &painter, QSize size, const Likeness &likeness,
                 const std::function<void(QPainter &)> &draw);

/// While it lives, a painter's coordinates are its device's pixels.
class InPixels
{
public:
    explicit InPixels(QPainter &painter) : m_painter(painter), m_world(painter.worldTransform())
    {
        painter.setWorldTransform(painter.deviceTransform().inverted(), true);
    }
    ~InPixels() { m_painter.setWorldTransform(m_world); }
    Q_DISABLE_COPY_MOVE(InPixels)

private:
    QPainter &m_painter;
    QTransform m_world;
};

} // namespace lockstep
