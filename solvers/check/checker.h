#pragma once

#include "solvers/check/program.h"
#include "solvers/core/judge.h"

namespace lockstep::check {

struct Settings {
    quint32 seed = 1;
    std::optional<double> seconds = {}; ///< For one case, in place of each language's own limit.
    Options options = {};               ///< For the puzzle's reader.
    bool records = true;                ///< Whether to follow the search of a program that fails.
};

/// One program's part of a check.
struct Outcome {
    QString name;
    Result<Finding> finding; ///< An error is no verdict: it could not be checked.
    std::shared_ptr<const Program> program = {}; ///< If it was built, to ask it more.
};

/// Runs programs on a puzzle's cases, and shrinks the first that each fails. Any thread may use it.
/// Each function gives nothing if its Progress asks to stop.
class Checker
{
public:
    Checker(const Judge &judge, const Sandbox &sandbox, const Settings &settings = {});

    std::optional<Outcome> check(const Source &source, const Progress &progress = {}) const;
    /// The files at @p paths, on every core. A report's states are the programs that are done.
    std::optional<QList<Outcome>> checkAll(const QStringList &paths,
                                           const Progress &progress = {}) const;

private:
    const Judge &m_judge;
    Settings m_settings;
    std::shared_ptr<Bench> m_bench;
    QList<CaseGroup> m_groups;
};

/// The right output for @p input, one answer a line.
QString expectedFor(const Judge &judge, const QString &input, const Options &options = {});

/// What a built @p program prints for each of @p inputs, or an empty text where it crashes. The
/// list ends early where it passes a limit.
std::optional<QStringList> ask(const Program &program, const QStringList &inputs,
                               const Progress &progress);

} // namespace lockstep::check
