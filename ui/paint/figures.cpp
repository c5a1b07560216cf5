#include "ui/paint/figures.h"

#include "ui/paint/lettering.h"

#include <algorithm>

namespace lockstep {
namespace {

constexpr QLatin1String alphabet("0123456789+=-");

} // namespace

bool areFigures(const QString &text, const QFont &font)
{
    return font.styleHint() == QFont::Monospace &&
           std::ranges::all_of(text, [](QChar c) { return alphabet.contains(c); });
}

void copyFigures(QPainter &painter, std::span<const Figures> all, const QFont &font,
                 const QColor &colour)
{
    const QTransform device = painter.deviceTransform();
    const qreal scale = device.m11();
    const Lettering zero(QStringLiteral("0"), font);
    const QSizeF size = zero.size();
    // Figures leave a third of their line's height empty, and those rows are left out.
    const int top = qRound(scale * (zero.ascent() - 0.8 * font.pixelSize())) - 1;
    const QSize cell(qRound(scale * size.width()) + 2, qRound(scale * 0.85 * font.pixelSize()) + 3);
    const QImage characters = keptImage(
        painter, {cell.width() * int(alphabet.size()), cell.height()},
        Likeness("figures", font, colour, scale), [&](QPainter &on) {
            on.translate(0, -top);
            on.scale(scale, scale);
            for (int at = 0; at < alphabet.size(); ++at)
                Lettering(alphabet.sliced(at, 1), font)
                    .paint(on, {QPointF((at * cell.width() + 1) / scale, 0), size}, colour);
        });
    if (characters.isNull())
        throw std::bad_alloc();
    const QPointF pitch(size.width() * scale, 0);
    const InPixels inPixels(painter);
    for (const auto &[text, centre] : all) {
        QPointF corner = device.map(centre) - pitch * qreal(text.size()) / 2 -
                         QPointF(1, scale * size.height() / 2 - top);
        for (const QChar c : text)
            painter.drawImage(std::exchange(corner, corner + pitch).toPoint(), characters,
                              {QPoint(int(alphabet.indexOf(c)) * cell.width(), 0), cell});
    }
}

} // namespace lockstep
