#pragma once

#include "ui/paint/stamp.h"

#include <QTextLayout>

#include <memory>

namespace lockstep {

/// Small type is not copied as an image: it needs the screen's own smoothing, and is cheap.
bool isSmallType(const QPainter &painter, const QFont &font);

/// Where the alignment in @p flags puts something of @p size in @p rect.
QRectF placed(QSizeF size, const QRectF &rect, int flags);

/// Text that is shaped and broken into lines. That takes ten times as long as painting it, so the
/// GUI thread keeps what it has laid out.
class Lettering
{
public:
    /// @p flags are those of QPainter::drawText(); with Qt::TextWordWrap, lines keep to @p width.
    Lettering(const QString &text, const QFont &font, int flags = 0, qreal width = 0);

    QSizeF size() const { return m_lines->size; }
    qreal ascent() const { return m_lines->layout.lineAt(0).ascent(); }
    /// Paints it where its flags put it in @p rect.
    void paint(QPainter &painter, const QRectF &rect, const QColor &colour) const;

private:
    struct Lines {
        Lines(QString text, const QFont &font, qreal width, qreal across);

        QTextLayout layout; ///< Each line is aligned on x = 0.
        QSizeF size{0, 0};
    };

    int m_flags;
    Likeness m_likeness;
    std::shared_ptr<const Lines> m_lines;
};

} // namespace lockstep
