#pragma once

#include "solvers/core/runner.h"
#include "ui/lock/model/answermap.h"

namespace lockstep::check {
class Program;
}

namespace lockstep::lock {

/// Fills an AnswerMap by asking a built program, a few targets at a time, for as long as it is on.
class AnswerMapper
{
public:
    explicit AnswerMapper(std::function<void()> changed) : m_changed(std::move(changed)) {}

    SolverRunner &runner() { return m_runner; }
    /// Empty while it is off.
    std::shared_ptr<const AnswerMap> map() const { return m_program ? m_map : nullptr; }

    /// Goes on with the map that it has, if any.
    void start(const std::shared_ptr<const check::Program> &program, const Problem &problem);
    void stop();
    /// Stops, and drops the map.
    void forget();

private:
    void askMore();

    std::function<void()> m_changed;
    std::shared_ptr<const check::Program> m_program;
    std::shared_ptr<const AnswerMap> m_map;
    SolverRunner m_runner;
};

} // namespace lockstep::lock
