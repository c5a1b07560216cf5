#pragma once

#include <QMetaType>

#include <functional>

namespace lockstep {

/// How far a job has come.
struct Report {
    double fraction = 0; ///< From 0 to 1. A search may finish before it reaches 1.
    qint64 layer = 0;
    qint64 states = 0;
};

/// Takes a solver's reports and tells it when to stop. The default one never does.
class Progress
{
public:
    Progress() = default;
    explicit Progress(std::function<bool(const Report &)> sink) : m_sink(std::move(sink)) {}

    /// Returns false if the job should stop.
    [[nodiscard]] bool report(const Report &report) const { return !m_sink || m_sink(report); }

    /// Whether anyone listens, so that a solver can skip figures that cost time.
    bool isWatched() const { return bool(m_sink); }

private:
    std::function<bool(const Report &)> m_sink;
};

} // namespace lockstep

Q_DECLARE_METATYPE(lockstep::Report)
