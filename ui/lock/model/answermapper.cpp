#include "ui/lock/model/answermapper.h"

#include "solvers/check/checker.h"

namespace lockstep::lock {

void AnswerMapper::start(const std::shared_ptr<const check::Program> &program,
                         const Problem &problem)
{
    m_program = program;
    if (!m_map)
        m_map = std::make_shared<AnswerMap>(problem);
    askMore();
}

void AnswerMapper::stop()
{
    m_runner.discard();
    if (std::exchange(m_program, nullptr))
        m_changed();
}

void AnswerMapper::forget()
{
    m_runner.discard();
    m_program.reset();
    m_map.reset();
}

void AnswerMapper::askMore()
{
    QStringList inputs;
    for (const Code target : m_map->nextTargets())
        inputs.append(toText(Problem{m_map->problem.wheels, 0, target, m_map->problem.deadEnds}));
    const double done = double(m_map->asked) / double(m_map->order.size());
    if (!inputs.isEmpty()) {
        m_runner.run(
            [program = m_program, inputs, done](const Progress &progress) {
                return check::ask(*program, inputs, Progress([&](const Report &) {
                    return progress.report({done});
                }));
            },
            [this](const QStringList &printed) {
                const auto more = std::make_shared<AnswerMap>(*m_map);
                more->add(printed);
                m_map = more;
                askMore();
            });
    }
    m_changed();
}

} // namespace lockstep::lock
