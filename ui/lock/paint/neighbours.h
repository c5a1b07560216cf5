#pragma once

#include "ui/lock/model/scene.h"
#include "ui/paint/draw.h"

namespace lockstep::lock {

struct Chip {
    QString code;
    QString note = {};
    Tone tone = Tone::Plain;
    bool marked = false;
};

/// The neighbours of @p code with their verdicts at @p expansion, of which @p known are in.
QList<Chip> neighbourChips(const Trace &trace, Code code, std::optional<Index> expansion,
                           int known);

/// Those of the code on the lock, and what to call them.
QList<Chip> chipsOf(const Scene &scene);
QString neighboursTitle(const Scene &scene);

/// In two columns: +1 on the left and −1 on the right.
QRectF chipBox(const QRectF &rect, int turn, qsizetype count);
void paintChips(QPainter &painter, const QRectF &rect, const QList<Chip> &chips,
                const Theme &theme);

} // namespace lockstep::lock
