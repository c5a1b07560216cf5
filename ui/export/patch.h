#pragma once

#include <QImage>

namespace lockstep {

/// Part of a picture, as a PNG that is transparent wherever the picture before it may show.
struct Patch {
    QPoint place;
    QByteArray png;

    /// What turns @p before into @p after; all of @p after if the two differ in size. Both are
    /// RGB32. Flat colours stay exact, and the rare ones of smoothed edges are rounded.
    static Patch between(const QImage &before, const QImage &after);
};

} // namespace lockstep
