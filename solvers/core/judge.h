#pragma once

#include "solvers/core/exam.h"
#include "solvers/core/progress.h"
#include "solvers/core/random.h"
#include "solvers/core/reading.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QVariantHash>

#include <any>
#include <memory>
#include <optional>

namespace lockstep {

/// A setting that one puzzle's reader or generator takes.
struct Option {
    enum Kind { Flag, Number, Word };

    QString name;
    QString help;
    Kind kind = Flag;
    QStringList words = {}; ///< The values that a Word may have.
};

/// The options that were given, by name. A reader also takes `answersOnly`, which lifts the limits
/// that only pictures need.
using Options = QVariantHash;

/// The cases that one text holds, each asked about by its index. There is at least one.
struct Cases {
    /// Gives nothing if its Progress asks to stop.
    template <typename T>
    using Solver = std::function<std::optional<T>(qsizetype, const Progress &)>;

    qsizetype count = 0;
    std::function<std::any(qsizetype)> problem; ///< Holds the puzzle's own Problem type.
    std::function<QString(qsizetype)> text;     ///< The one spelling that Lockstep writes.
    std::function<QString(qsizetype)> label;
    Solver<QByteArray> answer;                          ///< As the judge wants it.
    Solver<QJsonObject> working;                        ///< The answer with a way to it.
    std::function<QString(qsizetype)> quickAnswer = {}; ///< For people, if it takes no time.

    Origins origins = {};
    bool leavesText = false; ///< The text held more than its cases.
    /// The sentence that the text states another answer than ours, given ours; empty if it does
    /// not.
    std::function<QString(qsizetype, const QString &)> difference = {};
    QString source = {}; ///< The text, for whoever wants to read it again.
    QString note = {};   ///< What a user should know of them.
};

/// One judge problem, as everything outside its own folders knows it. Any thread may call these.
struct Judge {
    const char *id;
    Result<Cases> (*read)(const QString &text, const Options &);
    QList<Option> (*readOptions)();
    Result<QString> (*generate)(const Options &, quint32 seed);
    QList<Option> (*generateOptions)();
    QString (*newPuzzle)(Difficulty, quint32 seed);
    const Exam &exam;
};

/// Cases whose functions are these, called with the problem in place of its index.
template <typename Problem>
Result<Cases> toCases(const Result<Reading<Problem>> &read, auto label, auto answer, auto working)
{
    if (!read)
        return read.error();
    const auto byIndex = [list = read->cases](auto function) {
        return [=](qsizetype at, const auto &...rest) { return function(list[at], rest...); };
    };
    return Cases{read->cases.size(),
                 byIndex([](const Problem &problem) { return std::any(problem); }),
                 byIndex([](const Problem &problem) { return toText(problem); }),
                 byIndex(label),
                 byIndex(answer),
                 byIndex(working),
                 {},
                 read->origins,
                 read->leavesText,
                 [origins = read->origins](qsizetype at, const QString &ours) {
                     return describeDifference(origins[at], ours);
                 }};
}

/// Each of @p steps as the string that @p nameOf gives.
QJsonArray toJsonArray(const auto &steps, auto nameOf)
{
    QJsonArray names;
    for (const auto &step : steps)
        names.append(nameOf(step));
    return names;
}

} // namespace lockstep
