#include "solvers/digits/judge.h"

#include "solvers/core/tr.h"
#include "solvers/digits/exam.h"
#include "solvers/digits/generator.h"
#include "solvers/digits/reader.h"
#include "solvers/digits/trace.h"

namespace lockstep::digits {
namespace {

Result<Cases> readCases(const QString &text, const Options &options)
{
    const Rule rule = options["rule"] == "free" ? Rule::Free : Rule::Statement;
    const auto pairs = readAll(text);
    auto cases = toCases(
        pairs,
        [](const Problem &pair) { return QStringLiteral("%1 → %2").arg(pair.from).arg(pair.to); },
        [rule](const Problem &pair, const Progress &) {
            return QByteArray::number(fewestMoves(pair, rule));
        },
        [rule](const Problem &pair, const Progress &) {
            const Trace trace = solve(pair, rule);
            const auto nameOf = [](Number number) { return QString::number(number); };
            return QJsonObject{{"answer", trace.answer}, {"path", toJsonArray(trace.path, nameOf)}};
        });
    if (!cases)
        return cases;
    cases->difference = [read = *pairs, rule](qsizetype at, const QString &) {
        return describeDifference(read.origins[at], read.cases[at], rule);
    };
    cases->quickAnswer = [pairs = pairs->cases](qsizetype at) {
        const QString answer = QString::number(fewestMoves(pairs[at]));
        const QString free = QString::number(fewestMoves(pairs[at], Rule::Free));
        return answer == free ? answer : Tr::tr("%1 (free: %2)").arg(answer, free);
    };
    return cases;
}

QList<Option> readOptions()
{
    return {
        {"rule",
         Tr::tr("Digits: “statement”, the default, or “free”, which lets the first digit pass 0."),
         Option::Word,
         {"statement", "free"}}};
}

QList<Option> generateOptions()
{
    return {{"digits", Tr::tr("Digits: x has 1 to 18 digits. Default: 4."), Option::Number},
            {"trap", Tr::tr("Digits: the two rules give different answers.")}};
}

Result<QString> generateText(const Options &options, quint32 seed)
{
    const auto pair =
        generate({options.value("digits", 4).toInt(), options.contains("trap")}, seed);
    return pair ? Result(toText(*pair)) : pair.error();
}

} // namespace

const Judge judge{
    "digits",
    readCases,
    readOptions,
    generateText,
    generateOptions,
    [](Difficulty difficulty, quint32 seed) { return toText(generate(difficulty, seed)); },
    exam};

} // namespace lockstep::digits
