#pragma once

#include "ui/jigsaw/boardgeometry.h"

namespace lockstep::jigsaw {

/// What the board shows at one moment.
struct Scene {
    Problem problem;
    Board board;
    std::optional<int> offered = {}; ///< A piece held over its slot, not yet placed.
    bool judgesOffer = true;
    std::optional<int> spotlit = {}; ///< A piece that a hint names.
    bool isPlay = false;
    bool hasTray = true;

    bool isChain() const { return !offered && jigsaw::isChain(problem, board.placement()); }
    Pose poseOf(int piece, const BoardGeometry &geometry) const;
};

/// Why the join after @p slot is wrong, such as "4 needs 5, not 7"; empty if it is right.
/// Nothing if either side is missing.
std::optional<QString> faultAfter(const Problem &problem, const Placement &placement, int slot);
/// The first fault on either side of @p slot; empty if there is none.
QString faultAround(const Problem &problem, const Placement &placement, int slot);

// A view paints these in order, with the pieces between them.
void paintTable(QPainter &painter, const BoardGeometry &geometry, const Scene &scene,
                const Theme &theme);
void paintJoins(QPainter &painter, const BoardGeometry &geometry, const Scene &scene,
                const Theme &theme);

/// All of it, at rest.
void paintBoard(QPainter &painter, const QRectF &area, const Scene &scene, const Theme &theme);

void paintTurnButton(QPainter &painter, const QRectF &rect, int direction, const Theme &theme);

} // namespace lockstep::jigsaw
