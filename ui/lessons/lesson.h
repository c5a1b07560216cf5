#pragma once

#include "ui/shell/puzzle.h"

#include <QJsonObject>

namespace lockstep {

struct Slide {
    QString title;
    QString note;
    QJsonObject moment;     ///< As Page::moment() gives it, with the unit to step by.
    QJsonObject until = {}; ///< The position to step to, if any.

    bool operator==(const Slide &) const = default;
};

using Lesson = QList<Slide>;

constexpr int maxSlides = 1000;

/// docs/lesson-format.md describes the text. A lesson that is damaged or too new is refused whole.
Result<Lesson> readLesson(const QString &text, const QList<Puzzle> &puzzles);
/// Refuses a lesson that is past a limit, and so could not be opened again.
Status checkLimits(const Lesson &lesson);
QByteArray toJson(const Lesson &lesson);

} // namespace lockstep
