#include "ui/export/paper.h"

#include "solvers/core/tr.h"
#include "ui/paint/draw.h"

#include <QBuffer>
#include <QPdfWriter>

#include <utility>

namespace lockstep {

std::optional<Result<QByteArray>> Paper::pdfOf(const QString &title, QPageSize::PageSizeId size,
                                               const Printer &print)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setTitle(title);
    pdf.setPageSize(QPageSize(size));
    pdf.setPageMargins(margins, QPageLayout::Millimeter);
    const auto printed = print(pdf);
    if (!printed)
        return std::nullopt;
    return *printed ? Result(buffer.data()) : printed->error();
}

Paper::Paper(QPagedPaintDevice &device)
    : m_device(device), m_height(device.height() * width / device.width()),
      m_isWell(m_painter.begin(&device))
{
    if (!m_isWell)
        return;
    m_painter.scale(device.width() / width, device.width() / width);
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setFont(textFont(textSize));
}

void Paper::startPage()
{
    if (m_isWell && !std::exchange(m_isBlank, false))
        m_isWell = m_device.newPage();
}

Status Paper::finish()
{
    return m_isWell && m_painter.end() ? Status(Done{})
                                       : Error{Tr::tr("The pages could not be printed.")};
}

} // namespace lockstep
