#pragma once

#include "ui/paint/panel.h"

namespace lockstep {

QString valueText(const Bar &bar);
QColor colourOf(const Bar &bar, const Theme &theme);
/// The value at the top of a chart of @p bars.
double tallestOf(const QList<Bar> &bars);

/// The base line of a chart in @p plot, with as many values above the bars and names below them as
/// fit at a text size of @p size.
void drawBarLabels(QPainter &painter, const QRectF &plot, const QList<Bar> &bars, int columns,
                   qreal size, const Theme &theme);

/// A chart with room for at least @p columns bars, and a @p remark below it.
Panel barPanel(const QString &title, const QList<Bar> &bars, int columns,
               const QString &remark = {});

} // namespace lockstep
