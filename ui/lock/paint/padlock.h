#pragma once

#include "ui/lock/model/scene.h"
#include "ui/paint/draw.h"

namespace lockstep::lock {

/// The padlock at one instant.
struct Padlock {
    int wheels = 4;
    std::array<qreal, maxTracedWheels> digits{}; ///< Fractional in mid-roll.
    qreal openness = 0;                          ///< From 0, shut, to 1.
    bool jammed = false;
    std::optional<int> chosenWheel = {};
    std::optional<int> hintedTurn = {};

    bool operator==(const Padlock &) const = default;
};

Padlock padlockOf(const Scene &scene);

QRectF wheelRect(const QRectF &rect, int wheel, int wheels);
void paintPadlock(QPainter &painter, const QRectF &rect, const Padlock &padlock,
                  const Theme &theme);

} // namespace lockstep::lock
