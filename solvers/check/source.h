#pragma once

#include "solvers/core/result.h"

#include <QStringList>

#include <optional>

namespace lockstep::check {

enum class Language { Cpp, C, Python, Java };

QString nameOf(Language language);

/// A learner's program, as it came.
struct Source {
    QString name; ///< Its path as it was given; empty if it was pasted.
    QString text = {};
    /// In place of the text: a shell command that reads the judge's input.
    QString command = {};

    /// By its name, or else by its text.
    std::optional<Language> language() const;
    /// Whether it has what a judge would run: @p function, or with none a whole program.
    bool isSolution(const char *function) const;
    bool operator==(const Source &) const = default;
};

constexpr qsizetype maxSourceBytes = 256 << 10;
constexpr int maxPrograms = 2000;

Result<Source> readSource(const QString &path);
Error sourceTooLarge();
/// Whether @p path ends as a program in one of the languages does.
bool isNamedAsProgram(const QString &path);

struct Roll {
    QStringList programs;
    QStringList others; ///< Files in the folders that are not named as programs, and links.
};

/// The sentence on a roll's others, with the first @p most of their @p names.
QString leftOutOf(const QStringList &names, int most);

/// @p paths, with each folder replaced by what is in it at any depth, in order of name.
Result<Roll> rollOf(const QStringList &paths);

} // namespace lockstep::check
