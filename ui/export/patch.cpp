#include "ui/export/patch.h"

#include <QBuffer>
#include <QHash>

#include <algorithm>
#include <new>

namespace lockstep {
namespace {

/// No opaque pixel has this value.
constexpr QRgb unchanged = 0;

/// Pixels of one colour that follow each other in a line.
struct Run {
    int x;
    int y;
    int length;
    QRgb colour;
};

std::vector<Run> changedRuns(const QImage &before, const QImage &after)
{
    std::vector<Run> runs;
    const int width = after.width();
    for (int y = 0; y < after.height(); ++y) {
        const auto *now = reinterpret_cast<const QRgb *>(after.constScanLine(y));
        const auto *old = before.size() == after.size()
                              ? reinterpret_cast<const QRgb *>(before.constScanLine(y))
                              : nullptr;
        if (old && std::equal(now, now + width, old))
            continue;
        for (int x = 0; x < width;) {
            const int from = x++;
            if (old && old[from] == now[from])
                continue;
            while (x < width && now[x] == now[from])
                ++x;
            runs.push_back({from, y, x - from, now[from]});
        }
    }
    return runs;
}

/// Fills @p palette, and gives each colour of @p runs its place in it. The commonest keep a place
/// of their own; the others share one with those that have the same leading bits.
QHash<QRgb, uchar> placesIn(QList<QRgb> &palette, const std::vector<Run> &runs)
{
    constexpr qsizetype exact = 64;
    QHash<QRgb, int> counts;
    for (const Run &run : runs)
        counts[run.colour] += run.length;
    std::vector<std::pair<int, QRgb>> common;
    for (auto entry = counts.cbegin(); entry != counts.cend(); ++entry)
        common.emplace_back(entry.value(), entry.key());
    std::ranges::sort(common, std::greater());
    for (const QRgb mask :
         {0xffffffU, 0xfcfcfcU, 0xf8f8f8U, 0xf0f0f0U, 0xe0f0e0U, 0xe0e0e0U, 0xc0e0c0U}) {
        palette = {unchanged};
        QHash<QRgb, uchar> shared;
        QHash<QRgb, uchar> places;
        for (const auto &[count, colour] : common) {
            uchar &place = shared[palette.size() <= exact ? colour : colour & mask];
            if (place == 0 && palette.size() == 256)
                break;
            if (place == 0) {
                place = uchar(palette.size());
                palette.append(colour);
            }
            places[colour] = place;
        }
        if (places.size() == counts.size())
            return places;
    }
    Q_UNREACHABLE(); // The last mask leaves 128 colours.
}

} // namespace

Patch Patch::between(const QImage &before, const QImage &after)
{
    const std::vector<Run> runs = changedRuns(before, after);
    QRect box(0, 0, runs.empty(), runs.empty());
    for (const Run &run : runs)
        box |= QRect(run.x, run.y, run.length, 1);
    QList<QRgb> palette;
    const QHash<QRgb, uchar> places = placesIn(palette, runs);
    QImage image(box.size(), QImage::Format_Indexed8);
    if (image.isNull())
        throw std::bad_alloc();
    image.setColorTable(palette);
    image.fill(0);
    for (const Run &run : runs)
        std::fill_n(image.scanLine(run.y - box.y()) + run.x - box.x(), run.length,
                    places[run.colour]);
    QBuffer buffer;
    if (!image.save(&buffer, "png"))
        throw std::bad_alloc();
    return {box.topLeft(), buffer.data()};
}

} // namespace lockstep
