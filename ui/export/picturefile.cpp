#include "ui/export/picturefile.h"

#include "solvers/core/text.h"
#include "solvers/core/tr.h"
#include "ui/export/gif.h"
#include "ui/paint/figure.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace lockstep {
namespace {

constexpr int smallestSide = 100;
constexpr int largestSide = 8192;
constexpr int largestGifSide = 1920;

/// Fails a write once the job is cancelled, which is the only way to stop a PNG encoder.
class StoppableBuffer : public QBuffer
{
public:
    explicit StoppableBuffer(const Progress &progress) : m_progress(progress) { open(WriteOnly); }

protected:
    qint64 writeData(const char *data, qint64 length) override
    {
        return m_progress.report({0.5}) ? QBuffer::writeData(data, length) : -1;
    }

private:
    const Progress &m_progress;
};

/// Qt gives the size in millimetres. It names only the fonts that it used, and a viewer without
/// them would fall back to a serif. It also passes on characters that XML forbids.
void amend(QByteArray &svg, QSize size)
{
    static const QRegularExpression millimetres(
        QStringLiteral("<svg width=\"[^\"]*\" height=\"[^\"]*\""));
    static const QRegularExpression fixed(
        QStringLiteral("(font-family=\"[^\"]*(?:Mono|Consolas|Menlo)[^\"]*)"));
    static const QRegularExpression any(QStringLiteral("(font-family=\"[^\"]*)"));
    static const QRegularExpression forbidden(
        QStringLiteral(R"([\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}])"));
    svg = QString::fromUtf8(svg)
              .replace(forbidden, QStringLiteral(" "))
              .replace(millimetres, QStringLiteral("<svg width=\"%1\" height=\"%2\"")
                                        .arg(size.width())
                                        .arg(size.height()))
              .replace(fixed, QStringLiteral("\\1,monospace"))
              .replace(any, QStringLiteral("\\1,sans-serif"))
              .toUtf8();
}

} // namespace

Result<PictureFile> PictureFile::plan(const QString &path, std::optional<QSize> size)
{
    const qsizetype format =
        QStringList{"png", "svg", "pdf", "gif"}.indexOf(QFileInfo(path).suffix().toLower());
    if (format < 0)
        return Error{Tr::tr("“%1” must end in .png, .svg, .pdf or .gif.").arg(excerpt(path))};
    const QSize chosen = size.value_or(format == Gif ? QSize(960, 600) : usualFigureSize);
    const int largest = format == Gif ? largestGifSide : largestSide;
    if (std::min(chosen.width(), chosen.height()) < smallestSide ||
        std::max(chosen.width(), chosen.height()) > largest) {
        return Error{Tr::tr("Each side of this kind of picture must be from %1 to %2 pixels.")
                         .arg(QString::number(smallestSide), QString::number(largest))};
    }
    return PictureFile{path, Format(format), chosen};
}

std::optional<Status> PictureFile::write(const Film &film, Step step, const Theme &theme,
                                         const Progress &progress) const
{
    StoppableBuffer buffer(progress);
    const auto paintOn = [&](QPaintDevice &device) {
        QPainter painter(&device);
        paintFigure(painter, size, film, {step}, theme);
        return painter.end();
    };
    bool encoded = false;
    if (format == Png) {
        encoded = figureImage(size, film, {step}, theme).save(&buffer, "png");
    } else if (format == Svg) {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setSize(size);
        svg.setViewBox(QRect({}, size));
        svg.setTitle(QStringLiteral("Lockstep")); // It is not escaped, so no user's text goes here.
        svg.setDescription(QStringLiteral(" "));
        encoded = paintOn(svg);
        amend(buffer.buffer(), size);
    } else if (format == Pdf) {
        QPdfWriter pdf(&buffer);
        pdf.setTitle(film.title);
        pdf.setResolution(144);
        pdf.setPageSize(QPageSize(QSizeF(size) / 2, QPageSize::Point, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        encoded = paintOn(pdf);
    } else if (const auto gif = encodeGif(film, size, theme, progress)) {
        encoded = buffer.write(*gif) == gif->size();
    }
    if (!progress.report({1}))
        return std::nullopt;
    return encoded ? writeFile(path, buffer.data())
                   : Error{Tr::tr("The picture could not be made.")};
}

} // namespace lockstep
