#pragma once

#include "ui/shell/workspace.h"

namespace lockstep {

/// The File menu's pictures and worksheets, made on a worker thread.
class Exporter : public QObject
{
    Q_OBJECT

public:
    explicit Exporter(QWidget *window);

    SolverRunner &runner() { return m_runner; }

    void askForPicture(const Page &page, bool animated);
    void exportPicture(const Page &page, const QString &path);
    void copyPicture(const Page &page);
    void askForWorksheet(const Puzzle &puzzle, bool print);

signals:
    void succeeded(const QString &message);
    void failed(const QString &message);

private:
    template <typename Job>
    void start(Job job, const QString &success);
    std::optional<Film> filmOf(const Page &page);

    QWidget *m_window;
    SolverRunner m_runner;
};

} // namespace lockstep
