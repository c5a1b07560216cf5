#pragma once

#include "ui/document/track.h"
#include "ui/paint/legend.h"
#include "ui/paint/panel.h"

namespace lockstep {

/// A run as pictures. It owns all that it shows, so any thread can paint it.
struct Film {
    struct Shot {
        Step step = 0;
        int milliseconds = 0;
        /// For frames that pass too quickly to read: a sentence that is true of them all.
        QString caption = {};
    };

    QString title;
    QString note; ///< A slide's, below its title.
    /// Paints the picture alone. Empty for a slide of text.
    std::function<void(QPainter &, const QRectF &, Step, const Theme &)> paint;
    std::function<QList<LegendItem>(const Theme &)> legend;
    /// The panels that are open beside it, if any.
    std::function<QList<Panel>(Step)> panels;
    /// For a question that is answered on the picture: where each option lies when the picture is
    /// painted in this rectangle, at this text size.
    std::function<QList<QRectF>(const QRectF &, qreal)> spots;
    /// The height that the picture wants on a narrow screen, as a share of its width.
    qreal tallness = 0.75;
    std::function<QString(Step)> caption;
    /// The step that `--at N` means, if the run has one.
    std::function<std::optional<Step>(qint64)> stepNumbered;
    Step last = 0;
    QList<Shot> shots{{0, 1000}}; ///< The frames of an animation: a few hundred at most.

    /// For a run whose steps are all alike: numbers them as they are, and takes a shot of each,
    /// or of an even sample if there are many.
    void cutEvenly(Step lastStep, int milliseconds);
};

/// One problem on paper.
struct Exercise {
    QString task;
    QString answer;
    /// The room to work in; for the answer key, with the work filled in.
    std::function<void(QPainter &, const QRectF &, bool solved, const Theme &)> paint;
    int perPage = 2;
};

} // namespace lockstep
