#include "ui/export/gif.h"

#include "ui/paint/figure.h"

#include <QHash>

#include <gif_lib.h>

#include <array>
#include <memory>

namespace lockstep {
namespace {

/// One of the 256 places is left for the transparency that marks unchanged pixels.
constexpr qsizetype paletteSize = 255;
constexpr GifPixelType transparent = 255;

int distance(QRgb a, QRgb b)
{
    return std::abs(qRed(a) - qRed(b)) + std::abs(qGreen(a) - qGreen(b)) +
           std::abs(qBlue(a) - qBlue(b));
}

/// The commonest distinct colours of a few frames. Flat areas keep their exact colour, and there
/// is no dithering to blur the text.
QList<QRgb> paletteOf(const Film &film, QSize size, const Theme &theme)
{
    QHash<QRgb, int> counts;
    constexpr qsizetype samples = 5;
    for (qsizetype sample = 0; sample < samples; ++sample) {
        const Film::Shot &shot = film.shots[sample * (film.shots.size() - 1) / (samples - 1)];
        const QImage image = figureImage(size.boundedTo({960, 600}), film, shot, theme);
        const auto *pixels = reinterpret_cast<const QRgb *>(image.constBits());
        for (qsizetype at = 0; at < image.sizeInBytes() / 4; ++at)
            ++counts[pixels[at]];
    }
    QList<QRgb> common = counts.keys();
    std::ranges::sort(common, std::greater(),
                      [&](QRgb colour) { return std::pair(counts.value(colour), colour); });
    QList<QRgb> palette;
    for (const QRgb colour : std::as_const(common)) {
        const int apart = palette.size() < 64 ? 4 : 22;
        if (palette.size() < paletteSize && std::ranges::none_of(palette, [&](QRgb kept) {
                return distance(kept, colour) < apart;
            }))
            palette.append(colour);
    }
    return palette;
}

/// The smallest rectangle outside which two pictures are the same. It is never empty, as a frame
/// may not be.
QRect changedArea(const QImage &before, const QImage &after)
{
    if (before.isNull())
        return after.rect();
    QRect area;
    for (int y = 0; y < after.height(); ++y) {
        const uchar *old = before.constScanLine(y);
        const uchar *now = after.constScanLine(y);
        const int left = int(std::mismatch(now, now + after.width(), old).first - now);
        int right = after.width() - 1;
        while (right > left && now[right] == old[right])
            --right;
        if (left <= right)
            area |= QRect(QPoint(left, y), QPoint(right, y));
    }
    return area.isEmpty() ? QRect(0, 0, 1, 1) : area;
}

/// With valid arguments, and output to memory, GIFLIB's only error is lack of memory.
void check(bool succeeded)
{
    if (!succeeded)
        throw std::bad_alloc();
}

int appendBytes(GifFileType *gif, const GifByteType *data, int length)
try {
    static_cast<QByteArray *>(gif->UserData)->append(QByteArrayView(data, length));
    return length;
} catch (const std::bad_alloc &) {
    return 0; // It must not pass through C.
}

void putHeader(GifFileType *gif, QSize size, const QList<QRgb> &palette)
{
    std::array<GifColorType, paletteSize + 1> colours{};
    std::ranges::transform(palette, colours.begin(), [](QRgb colour) {
        return GifColorType{GifByteType(qRed(colour)), GifByteType(qGreen(colour)),
                            GifByteType(qBlue(colour))};
    });
    const ColorMapObject map{int(colours.size()), 8, false, colours.data()};
    EGifSetGifVersion(gif, true);
    check(EGifPutScreenDesc(gif, size.width(), size.height(), 8, 0, &map));
    // The extension that makes it repeat without end.
    check(EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE) &&
          EGifPutExtensionBlock(gif, 11, "NETSCAPE2.0") &&
          EGifPutExtensionBlock(gif, 3, "\1\0\0") && EGifPutExtensionTrailer(gif));
}

/// Writes only those pixels of @p image that differ from @p before, which is null at the start.
void putFrame(GifFileType *gif, const QImage &before, const QImage &image, int milliseconds)
{
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, milliseconds / 10,
                                       before.isNull() ? NO_TRANSPARENT_COLOR : transparent};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    check(EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));

    const QRect area = changedArea(before, image);
    check(EGifPutImageDesc(gif, area.x(), area.y(), area.width(), area.height(), false, nullptr));
    std::vector<GifPixelType> line(area.width());
    for (int y = area.top(); y <= area.bottom(); ++y) {
        std::copy_n(image.constScanLine(y) + area.x(), line.size(), line.begin());
        if (!before.isNull())
            std::transform(line.begin(), line.end(), before.constScanLine(y) + area.x(),
                           line.begin(),
                           [](uchar now, uchar old) { return now == old ? transparent : now; });
        check(EGifPutLine(gif, line.data(), area.width()));
    }
}

} // namespace

std::optional<QByteArray> encodeGif(const Film &film, QSize size, const Theme &theme,
                                    const Progress &progress)
{
    const QList<QRgb> palette = paletteOf(film, size, theme);
    QByteArray bytes;
    const auto close = [](GifFileType *file) { EGifCloseFile(file, nullptr); };
    std::unique_ptr<GifFileType, decltype(close)> gif(EGifOpen(&bytes, appendBytes, nullptr));
    check(gif != nullptr);
    putHeader(gif.get(), size, palette);

    QImage before;
    for (qsizetype shot = 0; shot < film.shots.size(); ++shot) {
        if (!progress.report({double(shot) / double(film.shots.size())}))
            return std::nullopt;
        const QImage image = figureImage(size, film, film.shots[shot], theme)
                                 .convertToFormat(QImage::Format_Indexed8, palette);
        check(!image.isNull());
        putFrame(gif.get(), before, image, film.shots[shot].milliseconds);
        before = image;
    }
    bytes.reserve(bytes.size() + 1); // Closing writes one byte, and would not say if that failed.
    gif.reset();
    return bytes;
}

} // namespace lockstep
