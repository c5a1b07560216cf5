#pragma once

#include "ui/paint/stamp.h"

#include <QTextLayout>

#include <memory>

namespace lockstep {

/// Qt copies only glyphs that are small and opaque. Others it fills anew each time.
bool copiesGlyphs(const QPainter &painter, const QFont &font);

/// Text that is shaped and broken into lines. That takes ten times as long as painting it, so the
/// GUI thread keeps what it has laid out.
class Lettering
{
public:
    /// @p flags are those of QPainter::drawText(); with Qt::TextWordWrap, lines keep to @p width.
    Lettering(const QString &text, const QFont &font, int flags = 0, qreal width = 0);

    QSizeF size() const { return m_lines->size; }
    /// Paints it where its flags put it in @p rect.
    void paint(QPainter &painter, const QRectF &rect, const QColor &colour) const;

private:
    struct Lines {
        Lines(QString text, const QFont &font, qreal width, qreal across);

        QTextLayout layout; ///< Each line is aligned on x = 0.
        QSizeF size{0, 0};
    };

    QPointF m_anchor; ///< From (0, 0) for the top left to (1, 1) for the bottom right.
    Likeness m_likeness;
    std::shared_ptr<const Lines> m_lines;
};

} // namespace lockstep
