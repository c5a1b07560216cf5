#include "solvers/lock/judge.h"

#include "solvers/core/tr.h"
#include "solvers/lock/answer.h"
#include "solvers/lock/exam.h"
#include "solvers/lock/generator.h"
#include "solvers/lock/reader.h"

namespace lockstep::lock {
namespace {

QString labelOf(const Problem &problem)
{
    return Tr::tr("To %1, %Ln dead end(s)", nullptr, int(problem.deadEnds.size()))
        .arg(toText(problem.target, problem.wheels));
}

/// Reports cost a sweep time, and only the largest locks take long enough to need them.
Progress ifSlow(const Problem &problem, const Progress &progress)
{
    return problem.wheels > maxTracedWheels ? progress : Progress();
}

std::optional<QByteArray> answerOf(const Problem &problem, const Progress &progress)
{
    const auto turns = fewestTurns(problem, ifSlow(problem, progress));
    return turns ? std::optional(QByteArray::number(*turns)) : std::nullopt;
}

std::optional<QJsonObject> workingOf(const Problem &problem, const Progress &progress)
{
    const auto path = shortestPath(problem, ifSlow(problem, progress));
    if (!path)
        return std::nullopt;
    QJsonObject working{{"answer", path->size() - 1}, {"path", toJsonArray(*path, [&](Code code) {
                                                           return toText(code, problem.wheels);
                                                       })}};
    if (path->isEmpty())
        working["reason"] = toText(obstacleOf(problem));
    return working;
}

QList<Option> generateOptions()
{
    return {{"wheels", Tr::tr("Lock: 1 to 6 wheels. Default: 4."), Option::Number},
            {"answer", Tr::tr("Lock: the fewest turns that open it."), Option::Number},
            {"detour", Tr::tr("Lock: the dead ends make the way longer.")},
            {"impossible", Tr::tr("Lock: it cannot be opened.")}};
}

Result<QString> generateText(const Options &options, quint32 seed)
{
    const auto problem = generate(
        {options.value("wheels", 4).toInt(),
         options.contains("answer") ? std::optional(options["answer"].toInt()) : std::nullopt,
         options.contains("detour"), options.contains("impossible")},
        seed);
    return problem ? Result(toText(*problem)) : problem.error();
}

} // namespace

const Judge judge{
    "lock",
    [](const QString &text, const Options &options) {
        return toCases(readAll(text, options.contains("answersOnly") ? maxWheels : maxTracedWheels),
                       labelOf, answerOf, workingOf);
    },
    [] { return QList<Option>(); },
    generateText,
    generateOptions,
    [](Difficulty difficulty, quint32 seed) { return toText(generate(difficulty, seed)); },
    exam};

} // namespace lockstep::lock
