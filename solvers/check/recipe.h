#pragma once

#include "solvers/check/source.h"

#include <QMap>

namespace lockstep::check {

/// One way to build a program and run it, in a folder of its own.
struct Recipe {
    QMap<QString, QString> files; ///< By name.
    QStringList compile;          ///< The toolchain's arguments.
    /// A program and its arguments. The program is one beside the toolchain, or the toolchain if it
    /// is empty, or else begins with "./".
    QStringList run;
};

struct Recipes {
    QString file; ///< What the tools call the learner's text.
    /// To be tried in order. The first is quickest and can be recorded; the others allow more.
    QList<Recipe> ways = {};
    int repeatedAt = 0; ///< As in Fitting.
};

/// No ways if @p function, or with none `main`, is not there. @p isGuarded builds C and C++ so
/// that a crash names its cause and its line.
Recipes recipesFor(const QString &text, Language language, const char *function,
                   bool isGuarded = false);

} // namespace lockstep::check
