#include "app/arguments.h"
#include "app/commands.h"
#include "app/console.h"
#include "app/progressline.h"
#include "solvers/core/text.h"
#include "solvers/core/tr.h"
#include "solvers/digits/reader.h"
#include "solvers/digits/trace.h"
#include "solvers/jigsaw/counter.h"
#include "solvers/jigsaw/hint.h"
#include "solvers/jigsaw/reader.h"
#include "solvers/lock/answer.h"
#include "solvers/lock/reader.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace lockstep::app {
namespace {

/// Prints @p answer with the way to it, each of @p steps as the string that @p nameOf gives.
template <typename Steps, typename Namer>
void printJson(const QJsonValue &answer, const QString &key, const Steps &steps, Namer nameOf)
{
    QJsonArray names;
    for (const auto &step : steps)
        names.append(nameOf(step));
    const QJsonObject object{{"answer", answer}, {key, names}};
    printLine(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

QString describeSweep(const Report &report)
{
    return Tr::tr("Layer %1, codes seen: %2").arg(grouped(report.layer), grouped(report.states));
}

/// Only the largest locks take long enough to be worth a progress line.
template <typename Solver>
auto sweep(Solver solver, const lock::Problem &problem)
{
    if (problem.wheels <= lock::maxTracedWheels)
        return solver(problem, {}).value();
    return solver(problem, ProgressLine(describeSweep).progress()).value();
}

void solveLocks(const QString &text, bool json)
{
    for (const lock::Problem &problem : require(lock::read(text))) {
        if (!json) {
            printLine(QByteArray::number(sweep(lock::fewestTurns, problem)));
            continue;
        }
        const QList<lock::Code> path = sweep(lock::shortestPath, problem);
        printJson(int(path.size()) - 1, "path", path,
                  [&](lock::Code code) { return lock::toText(code, problem.wheels); });
    }
}

void solvePairs(const QString &text, bool json, digits::Rule rule)
{
    for (const digits::Problem &problem : require(digits::read(text))) {
        if (!json) {
            printLine(QByteArray::number(digits::fewestMoves(problem, rule)));
            continue;
        }
        const digits::Trace trace = digits::solve(problem, rule);
        printJson(trace.answer, "path", trace.path,
                  [](digits::Number number) { return QString::number(number); });
    }
}

auto ruleOf(const Arguments &arguments)
{
    const QString name = arguments.value("rule");
    if (name != u"statement" && name != u"free") {
        arguments.refuse(
            Tr::tr("“%1” is not a rule. The rules are statement and free.").arg(excerpt(name)));
    }
    return name == u"free" ? digits::Rule::Free : digits::Rule::Statement;
}

void noteLookAlikes(const QList<jigsaw::Problem> &problems)
{
    const auto first = std::ranges::find_if(problems, jigsaw::hasLookAlikes);
    if (first == problems.end())
        return;
    const auto cases = int(std::count_if(first, problems.end(), jigsaw::hasLookAlikes));
    note(cases == 1
             ? Tr::tr("Case %1 has twin or symmetric pieces. Chains that look alike are counted "
                      "apart.")
                   .arg(first - problems.begin() + 1)
             : Tr::tr("%Ln case(s), from case %1 on, have twin or symmetric pieces. Chains that "
                      "look alike are counted apart.",
                      nullptr, cases)
                   .arg(first - problems.begin() + 1));
}

void solveJigsaws(const QString &text, bool json)
{
    const QList<jigsaw::Problem> problems = require(jigsaw::read(text));
    noteLookAlikes(problems);
    for (const jigsaw::Problem &problem : problems) {
        const QString answer = toText(jigsaw::countChains(problem).value());
        if (!json) {
            printLine(answer.toLatin1());
            continue;
        }
        printJson(answer, "chain",
                  jigsaw::complete(problem, jigsaw::Placement(problem.size())).value(),
                  [&](jigsaw::Slot slot) { return jigsaw::toText(problem.pieceIn(slot)); });
    }
}

} // namespace

void solve(const QStringList &words)
{
    const Arguments arguments(
        {.command = "solve",
         .description = Tr::tr("Prints one answer a line, as the judge wants it."),
         .takesFile = true,
         .options = {{{"json", Tr::tr("Print one object a line, with a path or a chain too.")}},
                     {{"rule",
                       Tr::tr("Digits: “statement”, the default, or “free”, which lets the first "
                              "digit pass 0."),
                       "RULE", "statement"},
                      Puzzle::Digits}}},
        words);
    const bool json = arguments.has("json");
    const digits::Rule rule = ruleOf(arguments);
    const QString text = readInput(arguments.file());
    switch (arguments.puzzle()) {
    case Puzzle::Lock:
        return solveLocks(text, json);
    case Puzzle::Digits:
        return solvePairs(text, json, rule);
    case Puzzle::Jigsaw:
        return solveJigsaws(text, json);
    }
}

} // namespace lockstep::app
