#pragma once

#include "solvers/core/progress.h"

#include <QElapsedTimer>
#include <QString>

namespace lockstep::app {

/// One line on standard error that a slow job rewrites, and that is wiped afterwards. It shows
/// nothing unless standard error is a terminal.
class ProgressLine
{
public:
    /// @p describe words a report; by default, as a solver's.
    explicit ProgressLine(const std::function<QString(const Report &)> &describe = {});
    ~ProgressLine() { wipe(); }
    Q_DISABLE_COPY_MOVE(ProgressLine)

    const Progress &progress() const { return m_progress; }

private:
    void wipe();

    Progress m_progress;
    QElapsedTimer m_quiet;
    int m_width = 0;
};

} // namespace lockstep::app
