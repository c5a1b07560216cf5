#include "ui/paint/lettering.h"

#include <QCache>
#include <QCoreApplication>
#include <QFontMetricsF>
#include <QThread>

#include <cmath>

namespace lockstep {
namespace {

constexpr qreal endless = 1e6;

qreal pixelsOf(const QFont &font, const QPainter &painter)
{
    return font.pixelSize() * painter.deviceTransform().m11();
}

QPointF anchorOf(int flags)
{
    return {flags & Qt::AlignRight     ? 1
            : flags & Qt::AlignHCenter ? 0.5
                                       : 0,
            flags & Qt::AlignBottom    ? 1
            : flags & Qt::AlignVCenter ? 0.5
                                       : 0};
}

} // namespace

bool isSmallType(const QPainter &painter, const QFont &font)
{
    return pixelsOf(font, painter) < 20;
}

QRectF placed(QSizeF size, const QRectF &rect, int flags)
{
    const QSizeF spare = rect.size() - size;
    const QPointF anchor = anchorOf(flags);
    return {rect.topLeft() + QPointF(anchor.x() * spare.width(), anchor.y() * spare.height()),
            size};
}

Lettering::Lines::Lines(QString text, const QFont &font, qreal width, qreal across)
    : layout(text.replace(u'\n', QChar::LineSeparator), font)
{
    layout.setCacheEnabled(true);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        const qreal top =
            line.lineNumber() == 0 ? 0 : std::ceil(size.height() + QFontMetricsF(font).leading());
        line.setPosition({-across * line.horizontalAdvance(), top});
        size = {std::max(size.width(), line.horizontalAdvance()),
                top + line.ascent() + line.descent()};
    }
    layout.endLayout();
}

Lettering::Lettering(const QString &text, const QFont &font, int flags, qreal width)
    : m_flags(flags),
      m_likeness(text, font, anchorOf(flags).x(), flags & Qt::TextWordWrap ? width : endless)
{
    static QCache<QByteArray, std::shared_ptr<const Lines>> kept(3000);
    const bool keeps = QThread::currentThread() == QCoreApplication::instance()->thread();
    if (const auto *known = keeps ? kept.object(m_likeness.bytes()) : nullptr) {
        m_lines = *known;
        return;
    }
    m_lines = std::make_shared<Lines>(text, font, flags & Qt::TextWordWrap ? width : endless,
                                      anchorOf(flags).x());
    if (!keeps)
        return;
    if (kept.isEmpty())
        qAddPostRoutine([] { kept.clear(); }); // Fonts must not outlive the application.
    kept.insert(m_likeness.bytes(), new std::shared_ptr(m_lines));
}

void Lettering::paint(QPainter &painter, const QRectF &rect, const QColor &colour) const
{
    const QRectF box = placed(size(), rect, m_flags);
    const QPointF at = box.topLeft() + QPointF(anchorOf(m_flags).x() * box.width(), 0);
    const auto draw = [&](QPainter &on) {
        const QPen oldPen = on.pen();
        on.setPen(colour);
        m_lines->layout.draw(&on, at);
        on.setPen(oldPen);
    };
    const QFont font = m_lines->layout.font();
    // Copying a word takes a third of the time that Qt takes to blend its glyphs. A sentence seldom
    // comes again, but from 64 pixels up Qt would fill each glyph's outline anew.
    const bool isSentence = m_lines->layout.text().size() > 24;
    if (isSmallType(painter, font) || (isSentence && pixelsOf(font, painter) < 64))
        return draw(painter);
    const qreal overhang = 0.1 * font.pixelSize();
    stamp(painter, box.adjusted(-overhang, 0, overhang, 0), Likeness(m_likeness, colour), draw);
}

} // namespace lockstep
