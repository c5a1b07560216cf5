#pragma once

#include "ui/document/lessonplayer.h"
#include "ui/export/worksheet.h"
#include "ui/widgets/puzzle.h"

namespace lockstep {

struct WorksheetChoices;

/// Pictures and worksheets of the current document, and copies of the lesson, made on a worker
/// thread.
class Exporter : public QObject
{
    Q_OBJECT

public:
    Exporter(const QList<Puzzle> &puzzles, Workspace &workspace, LessonPlayer &player,
             QWidget *window);

    SolverRunner &runner() { return m_runner; }

    using Job = std::function<std::optional<Status>(const Progress &)>;

    void start(const Job &job, const QString &success);
    /// Calls @p then once the running export, if any, has succeeded.
    void afterSuccess(const std::function<void()> &then);
    void askForPicture(bool animated);
    void exportPicture(const QString &path);
    void copyPicture();
    void askForLesson(bool onPaper);
    void exportLesson(const Slides &slides, const QString &path, bool onPaper);
    void askForWorksheet(bool print);

signals:
    void succeeded(const QString &message);

private:
    std::optional<Film> film();
    Step stepShown() const;
    /// Says so if it is.
    bool isBusy();
    void readProblems(const Puzzle &puzzle, const QString &title,
                      const std::function<Result<QString>()> &text,
                      const WorksheetChoices &choices);
    void save(const Worksheet &sheet, const WorksheetChoices &choices);
    void output(const Worksheet &sheet, const WorksheetChoices &choices);

    const QList<Puzzle> &m_puzzles;
    Workspace &m_workspace;
    LessonPlayer &m_player;
    QWidget *m_window;
    std::function<void()> m_then;
    SolverRunner m_runner;
};

} // namespace lockstep
