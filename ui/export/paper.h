#pragma once

#include "solvers/core/result.h"

#include <QMargins>
#include <QPageSize>
#include <QPainter>

#include <functional>
#include <optional>

class QPagedPaintDevice;

namespace lockstep {

/// Pages laid out 1400 units wide, whatever the paper and the printer's resolution.
class Paper
{
public:
    static constexpr QMarginsF margins{16, 14, 16, 14}; ///< In millimetres.
    static constexpr qreal width = 1400;
    static constexpr qreal textSize = 28;

    using Printer = std::function<std::optional<Status>(QPagedPaintDevice &)>;

    /// The PDF file that @p print makes, or its error. Nothing if it was stopped.
    static std::optional<Result<QByteArray>> pdfOf(const QString &title, QPageSize::PageSizeId size,
                                                   const Printer &print);

    explicit Paper(QPagedPaintDevice &device);

    QPainter &painter() { return m_painter; }
    qreal height() const { return m_height; }
    bool isWell() const { return m_isWell; }
    /// The first call stays on the first page.
    void startPage();
    Status finish();

private:
    QPagedPaintDevice &m_device;
    QPainter m_painter;
    qreal m_height;
    bool m_isBlank = true;
    bool m_isWell;
};

} // namespace lockstep
