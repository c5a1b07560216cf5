#pragma once

#include "ui/lessons/lessondocument.h"

#include <QWidget>

namespace lockstep {

/// The dialogs around a lesson's file. Each returns false if the user backs out or it fails, and
/// then the open lesson is as it was.
class LessonFiles
{
public:
    LessonFiles(LessonDocument &document, QWidget *window) : m_document(document), m_window(window)
    {}

    /// Asks about unsaved work, if there is any.
    bool mayDrop();
    bool open(const QString &path, const QList<Puzzle> &puzzles);
    bool save();
    bool saveAs();

    static QString builtInPath(const QString &puzzleId);

private:
    bool saveTo(const QString &path);

    LessonDocument &m_document;
    QWidget *m_window;
};

} // namespace lockstep
