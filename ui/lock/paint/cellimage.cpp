#include "ui/lock/paint/cellimage.h"

#include "ui/paint/stamp.h"

#include <QPaintEngine>

namespace lockstep::lock {
namespace {

constexpr Code blockSize = 100;

/// A row or a column of cells, by what it adds to a code.
struct Place {
    struct Block {
        int sheet;
        Code part;

        bool operator==(const Block &) const = default;
    };

    Block block;
    Code part; ///< Within the block.

    bool operator==(const Place &) const = default;
};

/// What each pixel along one side of the image shows; nothing in a gap.
std::vector<std::optional<Place>> placesByPixel(const MapGeometry &geometry, Qt::Orientation axis,
                                                qreal origin, qreal ratio, int length)
{
    const qreal cell = geometry.cell() * ratio;
    const int rule = geometry.cell() >= 9 ? qRound(ratio) : 0;
    std::vector<std::optional<Place>> places(static_cast<size_t>(length));
    for (const MapGeometry::Line &line : geometry.lines(axis)) {
        const qreal start = (line.from - origin) * ratio;
        // A gap of less than a pixel would flicker into a false pattern.
        const bool closesGap = cell < 2 && line.index % 10 == 9 && line.index % 100 != 99;
        const int from = std::max(0, qRound(start));
        const int to =
            std::min(length, qRound(start + line.size * ratio * (closesGap ? 1.7 : 1)) - rule);
        const Code within = line.part % blockSize;
        if (to > from && line.isOpen)
            std::fill(places.begin() + from, places.begin() + to,
                      Place{{line.sheet, line.part - within}, within});
    }
    return places;
}

/// Makes the image's lines of pixels. It colours a block of 100 codes at a time, since those lie
/// together in memory: fetching six wheels' cells one by one takes five times as long.
class Scanner
{
public:
    Scanner(const MapGeometry &geometry, const CellColours &colours, QRgb ground, QPointF origin,
            qreal ratio, QSize size)
        : m_geometry(geometry), m_colours(colours), m_ground(ground),
          m_rows(placesByPixel(geometry, Qt::Vertical, origin.y(), ratio, size.height())),
          m_pixels(size_t(size.width()), ground)
    {
        for (const auto &column :
             placesByPixel(geometry, Qt::Horizontal, origin.x(), ratio, size.width())) {
            if (column && (m_blocks.empty() || m_blocks.back() != column->block))
                m_blocks.push_back(column->block);
            m_cellAt.push_back(column ? Code(m_blocks.size()) * blockSize + column->part : 0);
        }
        m_cells.assign((m_blocks.size() + 1) * blockSize, ground);
    }

    /// Fills @p image with the lines from @p top on.
    void scan(QImage &image, int top)
    {
        for (int y = 0; y < image.height(); ++y) {
            auto *const line = reinterpret_cast<QRgb *>(image.scanLine(y));
            const std::optional<Place> &row = m_rows[size_t(top) + y];
            if (!row) {
                std::fill_n(line, image.width(), m_ground);
                continue;
            }
            if (m_row.block != row->block)
                colourBand(row->block);
            if (std::exchange(m_row, *row) != *row)
                std::ranges::transform(
                    m_cellAt, m_pixels.begin(),
                    [cells = &m_cells[row->part]](Code at) { return cells[at]; });
            std::ranges::copy(m_pixels, line);
        }
    }

private:
    void colourBand(const Place::Block &band)
    {
        for (size_t at = 0; at < m_blocks.size(); ++at) {
            const auto cells = std::span(m_cells).subspan((at + 1) * blockSize, blockSize);
            if (const auto sheet = m_geometry.sheetPart(m_blocks[at].sheet, band.sheet))
                m_colours.fill(*sheet + band.part + m_blocks[at].part, cells);
            else
                std::ranges::fill(cells, m_ground);
        }
    }

    const MapGeometry &m_geometry;
    const CellColours &m_colours;
    QRgb m_ground;
    std::vector<std::optional<Place>> m_rows;
    std::vector<Place::Block> m_blocks; ///< From left to right.
    std::vector<QRgb> m_cells;          ///< A block of ground, and then the band's blocks.
    std::vector<Code> m_cellAt;         ///< By pixel, for a band's row 0.
    Place m_row{{-1, 0}, 0};            ///< The one that m_pixels holds; at first, of no sheet.
    std::vector<QRgb> m_pixels;
};

QImage blankImage(int width, int height)
{
    QImage image(width, height, QImage::Format_RGB32);
    if (image.isNull())
        throw std::bad_alloc();
    return image;
}

} // namespace

QRect imageBox(const MapGeometry &geometry)
{
    return geometry.area().intersected(geometry.bounds()).toAlignedRect();
}

void paintCellImage(QPainter &painter, const MapGeometry &geometry, const CellColours &colours,
                    const Theme &theme)
{
    const QRect box = imageBox(geometry);
    const bool isRaster = painter.paintEngine()->type() == QPaintEngine::Raster;
    const qreal ratio =
        isRaster ? painter.deviceTransform().m11() : std::clamp(3 / geometry.cell(), 1.0, 3.0);
    const QSize size = box.size() * ratio;
    if (size.isEmpty())
        return;
    Scanner scanner(geometry, colours, theme.card.rgb(), box.topLeft(), ratio, size);
    if (!isRaster) {
        QImage image = blankImage(size.width(), size.height());
        // A vector device converts and compresses the image.
        requireMemory(3 * size_t(image.sizeInBytes()));
        scanner.scan(image, 0);
        return painter.drawImage(QRectF(box.topLeft(), QSizeF(size) / ratio), image);
    }
    // A strip stays in the processor's cache, so each pixel goes to memory once.
    constexpr int stripHeight = 16;
    const QPoint corner = painter.deviceTransform().map(QPointF(box.topLeft())).toPoint();
    const InPixels inPixels(painter);
    QImage strip;
    for (int top = 0; top < size.height(); top += stripHeight) {
        if (const int height = std::min(stripHeight, size.height() - top); height != strip.height())
            strip = blankImage(size.width(), height);
        scanner.scan(strip, top);
        painter.drawImage(corner + QPoint(0, top), strip);
    }
}

} // namespace lockstep::lock
