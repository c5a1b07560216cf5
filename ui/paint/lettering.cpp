#include "ui/paint/lettering.h"

#include <QCache>
#include <QCoreApplication>
#include <QFontMetricsF>
#include <QThread>

#include <cmath>

namespace lockstep {
namespace {

constexpr qreal endless = 1e6;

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

bool copiesGlyphs(const QPainter &painter, const QFont &font)
{
    return font.pixelSize() * painter.deviceTransform().m11() < 64 && painter.opacity() == 1;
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
    : m_anchor(anchorOf(flags)),
      m_likeness(text, font, m_anchor.x(), flags & Qt::TextWordWrap ? width : endless)
{
    static QCache<QByteArray, std::shared_ptr<const Lines>> kept(3000);
    const bool keeps = QThread::currentThread() == QCoreApplication::instance()->thread();
    if (const auto *known = keeps ? kept.object(m_likeness.bytes()) : nullptr) {
        m_lines = *known;
        return;
    }
    m_lines = std::make_shared<Lines>(text, font, flags & Qt::TextWordWrap ? width : endless,
                                      m_anchor.x());
    if (!keeps)
        return;
    if (kept.isEmpty())
        qAddPostRoutine([] { kept.clear(); }); // Fonts must not outlive the application.
    kept.insert(m_likeness.bytes(), new std::shared_ptr(m_lines));
}

void Lettering::paint(QPainter &painter, const QRectF &rect, const QColor &colour) const
{
    const QPointF at = rect.topLeft() + QPointF(m_anchor.x() * rect.width(),
                                                m_anchor.y() * (rect.height() - size().height()));
    const auto draw = [&](QPainter &on) {
        on.setPen(colour);
        m_lines->layout.draw(&on, at);
    };
    const QFont font = m_lines->layout.font();
    if (copiesGlyphs(painter, font))
        return draw(painter);
    const qreal overhang = 0.1 * font.pixelSize();
    stamp(painter,
          QRectF(at - QPointF(m_anchor.x() * size().width(), 0), size())
              .adjusted(-overhang, 0, overhang, 0),
          Likeness(m_likeness, colour), draw);
}

} // namespace lockstep
