#include "ui/lock/paint/mapcells.h"

#include "ui/lock/paint/cellimage.h"

#include <QPaintEngine>

#include <cmath>

namespace lockstep::lock {
namespace {

using Line = MapGeometry::Line;

void paintShapes(QPainter &painter, const MapGeometry &geometry, const CellColours &colours,
                 const Theme &theme)
{
    const qreal cell = geometry.cell();
    if (geometry.isRing())
        drawDisc(painter, geometry.bounds().center(), 2.45 * cell, Qt::NoBrush,
                 {theme.line, 0.08 * cell});
    // One list for each colour keeps a vector file small.
    QMap<QRgb, QList<QRectF>> squares;
    forEachCell(geometry, [&](Code code, const QRectF &rect) {
        const qreal inset = cell * (geometry.isRing() ? 0 : 0.04);
        const QRectF inner = rect.adjusted(inset, inset, -inset, -inset);
        if (geometry.isRing())
            drawBox(painter, inner, cell / 2, QColor(colours(code)));
        else if (geometry.levels() == 1 && !geometry.hasSheets())
            drawBox(painter, inner & geometry.area(), 0.13 * cell, QColor(colours(code)));
        else
            squares[colours(code)].append(inner & geometry.area());
    });
    // An SVG is held as text, labels and all, and its painter cannot end once memory has run out.
    if (painter.paintEngine()->type() == QPaintEngine::SVG) {
        size_t count = 0;
        for (const QList<QRectF> &rects : std::as_const(squares))
            count += size_t(rects.size());
        requireMemory(6144 * count);
    }
    painter.setPen(Qt::NoPen);
    for (auto colour = squares.cbegin(); colour != squares.cend(); ++colour) {
        painter.setBrush(QColor(colour.key()));
        painter.drawRects(colour.value());
    }
}

/// The stretches of @p lines that @p wanted picks and that no gap parts.
std::vector<Line> runsOf(const std::vector<Line> &lines, bool (*wanted)(const Line &))
{
    std::vector<Line> runs;
    for (const Line &line : lines) {
        if (!wanted(line))
            continue;
        if (!runs.empty() && runs.back().sheet == line.sheet &&
            line.from < runs.back().from + runs.back().size + 1)
            runs.back().size = line.from + line.size - runs.back().from;
        else
            runs.push_back(line);
    }
    std::erase_if(runs, [](const Line &run) { return run.size < 0.7; });
    return runs;
}

/// Grey bars for the folded rows and columns.
void paintSlivers(QPainter &painter, const MapGeometry &geometry, const Theme &theme)
{
    const std::array<bool (*)(const Line &), 2> kinds{[](const Line &line) { return !line.isOpen; },
                                                      [](const Line &) { return true; }};
    const std::vector<Line> columns = geometry.lines(Qt::Horizontal);
    const std::vector<Line> rows = geometry.lines(Qt::Vertical);
    // Smoothing the ends of thousands of bars would take longer than all the cells.
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const int kind : {0, 1}) {
        const std::vector<Line> across = runsOf(columns, kinds[kind]);
        for (const Line &row : runsOf(rows, kinds[1 - kind])) {
            for (const Line &column : across) {
                if (geometry.sheetPart(column.sheet, row.sheet))
                    painter.fillRect(QRectF({column.from, row.from},
                                            QSizeF(column.size, row.size).expandedTo({1, 1})),
                                     theme.line);
            }
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

} // namespace

void forEachCell(const MapGeometry &geometry,
                 const std::function<void(Code, const QRectF &)> &visit)
{
    if (geometry.isRing()) {
        for (Code code = 0; code < 10; ++code)
            visit(code, geometry.rectOf(code));
        return;
    }
    auto columns = geometry.lines(Qt::Horizontal);
    std::erase_if(columns, [](const Line &line) { return !line.isOpen; });
    for (const Line &row : geometry.lines(Qt::Vertical)) {
        for (const Line &column : row.isOpen ? std::span(columns) : std::span<Line>()) {
            if (const auto sheet = geometry.sheetPart(column.sheet, row.sheet))
                visit(*sheet + row.part + column.part,
                      {column.from, row.from, column.size, row.size});
        }
    }
}

void paintCells(QPainter &painter, const MapGeometry &geometry, const Problem &problem,
                const CellColours &colours, const Theme &theme)
{
    const bool raster = painter.paintEngine()->type() == QPaintEngine::Raster;
    // A folded map has few enough cells for shapes at any number of wheels.
    if (problem.wheels <= 2 || (!raster && (problem.wheels <= 4 || geometry.cell() >= 10)))
        paintShapes(painter, geometry, colours, theme);
    else
        paintCellImage(painter, geometry, colours, theme);
    if (geometry.hasSlivers())
        paintSlivers(painter, geometry, theme);
}

void paintDeadDots(QPainter &painter, const MapGeometry &geometry, const Problem &problem,
                   const Theme &theme)
{
    // A few are drawn large enough for the back row. Thousands show in open cells without help, and
    // would only turn the slivers red.
    const qsizetype count = problem.deadEnds.size();
    const qreal cell = geometry.cell();
    const qreal size = count <= 40 ? 0.25 * em(painter) : 1.5;
    const bool dotsOpenCells = count <= 40 ? cell < 7 : cell < size;
    const QRect box = imageBox(geometry);
    if (count > 5000 || (!dotsOpenCells && !geometry.hasSlivers()))
        return;
    // Many fall on one place of a sliver, which is painted once.
    const auto grain = int(std::ceil(size));
    const int across = box.width() / grain + 1;
    std::vector<bool> painted(size_t(across) * size_t(box.height() / grain + 1));
    for (const Code code : problem.deadEnds) {
        const QRectF rect = geometry.rectOf(code);
        const QPoint at = rect.center().toPoint() - box.topLeft();
        if (!QRect({}, box.size()).contains(at))
            continue;
        auto isPainted = painted[size_t(at.y() / grain) * across + at.x() / grain];
        if (isPainted || (!dotsOpenCells && geometry.isOpen(code)))
            continue;
        painter.fillRect(
            rectAround(rect.center(),
                       (rect.size() * (dotsOpenCells ? 1 : 0.5)).expandedTo({size, size}))
                .toAlignedRect(),
            theme.forbidden);
        isPainted = true;
    }
}

} // namespace lockstep::lock
