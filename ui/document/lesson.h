#pragma once

#include "ui/document/document.h"

namespace lockstep {

struct Slide {
    QString title;
    QString note;
    QJsonObject moment;       ///< As Document::moment() gives it. Empty for a slide of text alone.
    QJsonObject until = {};   ///< The position to step to, if any.
    QJsonObject unknown = {}; ///< Keys that mean nothing to this version, to be written back.

    QJsonObject question = {}; ///< The teacher's own, if any.

    bool isText() const { return moment.isEmpty(); }
    /// Its question, if it has one, not yet placed in the run.
    std::optional<Question> asks() const;
    /// A slide has no room for more, and fitting megabytes would stall.
    QString shownTitle() const;
    QString shownNote() const;
    bool operator==(const Slide &) const = default;
};

using Slides = QList<Slide>;

struct Lesson {
    Slides slides;
    QJsonObject unknown = {};
    QStringList doubts = {}; ///< A sentence for each value that was not understood.
};

constexpr int maxSlides = 1000;

/// docs/lesson-format.md describes the text. A lesson that is damaged or too new is refused whole.
Result<Lesson> readLesson(const QString &text, const QList<Document::Maker> &puzzles);
/// Whether a file is meant as a lesson, by its name or by what it holds.
bool isLesson(const QString &path);
/// Refuses a lesson that is past a limit, and so could not be opened again.
Status checkLimits(const Lesson &lesson);
QByteArray toJson(const Lesson &lesson);

/// The resource that holds a puzzle's own lesson, in the present language.
QString builtInLessonPath(const QString &puzzleId);
/// The slides of all those lessons.
Slides builtInSlides(const QList<Document::Maker> &puzzles);

} // namespace lockstep
