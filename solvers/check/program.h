#pragma once

#include "solvers/check/finding.h"
#include "solvers/check/recipe.h"
#include "solvers/check/toolchain.h"

#include <QTemporaryDir>

namespace lockstep::check {

/// What all the programs of one check share.
struct Bench {
    const Exam &exam;
    Sandbox sandbox;
    std::optional<double> seconds = {}; ///< In place of each language's own limit.
    Toolchains toolchains = {};
};

/// Removes the scratch folders that a killed Lockstep left a day or more ago.
void sweepScratch();

/// A learner's program in a scratch folder of its own, which goes when it does.
class Program
{
public:
    Program(std::shared_ptr<Bench> bench, Source source);

    /// Gives an accepted finding if it can now be run. An error is ours, not the program's.
    /// @p isGuarded is as in recipesFor().
    Result<Finding> build(const Progress &progress, bool isGuarded = false);

    /// The same source, not yet built.
    std::shared_ptr<Program> twin() const { return std::make_shared<Program>(m_bench, m_source); }
    const Exam &exam() const { return m_bench->exam; }
    bool isCommand() const { return !m_source.command.isEmpty(); }
    /// Whether one process answers many cases.
    bool isCalled() const { return exam().function && !isCommand(); }
    bool isNative() const { return m_language == Language::C || m_language == Language::Cpp; }
    const Limits &limits() const { return m_limits; }
    Command command(bool records) const;

    /// Puts what a tool said into @p finding: a few lines, with the learner's name for their file.
    void quote(const QByteArray &said, Finding &finding) const;

private:
    /// Whether it compiled, and what the compiler said.
    Result<std::pair<bool, QByteArray>> compile(const Recipe &recipe, const Progress &progress);

    std::shared_ptr<Bench> m_bench;
    Source m_source;
    std::optional<Language> m_language;
    QTemporaryDir m_folder;
    Toolchain m_toolchain;
    Limits m_limits;
    QString m_file;
    QStringList m_run;
};

} // namespace lockstep::check
