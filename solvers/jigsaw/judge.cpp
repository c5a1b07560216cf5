#include "solvers/jigsaw/judge.h"

#include "solvers/core/tr.h"
#include "solvers/jigsaw/completion.h"
#include "solvers/jigsaw/counter.h"
#include "solvers/jigsaw/exam.h"
#include "solvers/jigsaw/generator.h"
#include "solvers/jigsaw/reader.h"

namespace lockstep::jigsaw {
namespace {

std::optional<QByteArray> answerOf(const Problem &problem, const Progress &progress)
{
    const auto count = countChains(problem, progress);
    return count ? std::optional(lockstep::toText(*count).toLatin1()) : std::nullopt;
}

std::optional<QJsonObject> workingOf(const Problem &problem, const Progress &progress)
{
    const auto answer = answerOf(problem, progress);
    const auto chain = complete(problem, Placement(problem.size()), {}, progress);
    if (!answer || !chain)
        return std::nullopt;
    return QJsonObject{
        {"answer", QString::fromLatin1(*answer)},
        {"chain", toJsonArray(*chain, [&](Slot slot) { return toText(problem.pieceIn(slot)); })}};
}

QString noteOnLookAlikes(const QList<Problem> &problems)
{
    const auto first = std::ranges::find_if(problems, hasLookAlikes);
    const auto cases = int(std::count_if(first, problems.end(), hasLookAlikes));
    if (cases == 0)
        return {};
    return (cases == 1 ? Tr::tr("Case %1 has twin or symmetric pieces. Chains that look alike are "
                                "counted apart.")
                       : Tr::tr("%Ln case(s), from case %1 on, have twin or symmetric pieces. "
                                "Chains that look alike are counted apart.",
                                nullptr, cases))
        .arg(first - problems.begin() + 1);
}

Result<Cases> readCases(const QString &text, const Options &)
{
    const auto problems = readAll(text);
    auto cases = toCases(
        problems, [](const Problem &problem) { return toText(problem.pieces); }, answerOf,
        workingOf);
    if (cases)
        cases->note = noteOnLookAlikes(problems->cases);
    return cases;
}

QList<Option> generateOptions()
{
    return {{"pieces", Tr::tr("Jigsaw: 1 to 20 pieces. Default: 4."), Option::Number},
            {"unique", Tr::tr("Jigsaw: one chain and its half-turn, for 2 to 6 pieces.")},
            {"hard", Tr::tr("Jigsaw: as few chains as a short search finds.")}};
}

Result<QString> generateText(const Options &options, quint32 seed)
{
    const auto problem = generate(
        {options.value("pieces", 4).toInt(), options.contains("unique"), options.contains("hard")},
        seed);
    return problem ? Result(toText(*problem)) : problem.error();
}

} // namespace

const Judge judge{
    "jigsaw",
    readCases,
    [] { return QList<Option>(); },
    generateText,
    generateOptions,
    [](Difficulty difficulty, quint32 seed) { return toText(generate(difficulty, seed)); },
    exam};

} // namespace lockstep::jigsaw
