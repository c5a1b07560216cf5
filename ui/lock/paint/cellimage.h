#pragma once

#include "ui/lock/paint/colours.h"
#include "ui/lock/paint/mapgeometry.h"

namespace lockstep::lock {

/// The part of the map that is in view, which paintCellImage() covers.
QRect imageBox(const MapGeometry &geometry);

/// The open cells as pixels, so that a million codes cost no more than the pixels that show them.
void paintCellImage(QPainter &painter, const MapGeometry &geometry, const CellColours &colours,
                    const Theme &theme);

} // namespace lockstep::lock
