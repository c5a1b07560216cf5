#pragma once

#include "ui/paint/film.h"

#include <QImage>

namespace lockstep {

constexpr QSize usualFigureSize(1600, 1000);

/// Where the parts of a picture go. Its panels stand beside it, or below it on a narrow screen.
struct StageLayout {
    QRectF picture;
    QRectF legend;
    QRectF panels;

    static StageLayout of(const QRectF &rect, qreal em, const QList<Panel> &panels);
    /// The height that a narrow screen needs for @p film at @p step.
    static qreal narrowHeight(qreal width, qreal em, const Film &film, Step step);
};

/// The picture with its legend and its panels.
void paintStage(QPainter &painter, const QRectF &rect, const Film &film, Step step,
                const Theme &theme);

/// A picture that stands alone: title, note, stage and caption.
void paintFigure(QPainter &painter, QSize size, const Film &film, const Film::Shot &shot,
                 const Theme &theme);

/// What @p paint draws on the theme's card.
QImage imageOf(QSize size, const Theme &theme, const std::function<void(QPainter &)> &paint);
QImage figureImage(QSize size, const Film &film, const Film::Shot &shot, const Theme &theme);

} // namespace lockstep
