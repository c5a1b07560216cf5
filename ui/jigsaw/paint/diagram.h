#pragma once

#include "ui/jigsaw/model/solution.h"
#include "ui/paint/draw.h"
#include "ui/paint/legend.h"

namespace lockstep::jigsaw {

/// The tree or the table, laid out: what to paint, and what a click picks.
struct Diagram {
    struct Box {
        enum Look { Text, Outline, Wash, Solid };

        QRectF rect;
        QString label = {};
        QString count = {}; ///< Below the label if there is room, or else beside it.
        Look look = Text;
        Tone tone = Tone::Plain;
        std::optional<Pick> pick = {};
        bool isFolded = false; ///< It stands for nodes that are not drawn.
        bool isRinged = false;
        bool isCell = false;  ///< One of hundreds, which are quicker to paint square.
        bool invites = false; ///< It says what to click or type, so a file leaves it out.
    };
    struct Link {
        QLineF line;
        Tone tone;
    };
    struct Row {
        QRectF rect;
        Placement pieces;
    };

    QList<Box> boxes;
    QList<Link> links;
    QList<Row> rows;

    std::optional<Pick> pickAt(QPointF point) const;
};

void paintDiagram(QPainter &painter, const Diagram &diagram, const Problem &problem,
                  const Theme &theme);

/// Takes a band of @p height off the top of @p area, or off its bottom if that is negative.
QRectF takeBand(QRectF &area, qreal height);

} // namespace lockstep::jigsaw
