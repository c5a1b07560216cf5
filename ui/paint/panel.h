#pragma once

#include "ui/paint/draw.h"

#include <functional>

namespace lockstep {

/// One of a page's side panels, as an export draws it.
struct Panel {
    QString title;
    std::function<void(QPainter &, const QRectF &, const Theme &)> paint;
    qreal lines = 7;     ///< The height that it wants, in text sizes.
    bool grows = false;  ///< It takes any room that is left.
    bool isWide = false; ///< What it shows cannot wrap.
};

Panel textPanel(const QString &title, const QString &text, qreal lines);
/// With the line tagged @p running marked, and @p variables below.
Panel codePanel(const QString &title, const Listing &listing, int running,
                const QString &variables);

/// What stands behind a line of program text that runs, or is faulty, or both.
QColor lineColour(bool runs, bool isFaulty, const Theme &theme);

/// The height that paintPanels() would like, in text sizes.
qreal linesOf(const QList<Panel> &panels);
/// One above the other, each in a frame with its title.
void paintPanels(QPainter &painter, const QRectF &rect, const QList<Panel> &panels,
                 const Theme &theme);

} // namespace lockstep
