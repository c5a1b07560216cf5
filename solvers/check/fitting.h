#pragma once

#include "solvers/check/source.h"

namespace lockstep::check {

/// A C, C++ or Java program, cut down to what the judge would use. Every line keeps its number.
struct Fitting {
    QString text;
    /// The namespaces and classes that lead to the function that is called, and then its name.
    /// Empty if there is none.
    QStringList entry = {};
    bool isMember = false;
    int parameters = 0;
    int repeatedAt = 0; ///< The line of the class or function that counts, if it has namesakes.
    QStringList members = {}; ///< The names of the data in its classes.
};

/// @p text without what a copy from a page adds: fences, odd spaces and line ends.
QString cleaned(QString text);

/// Finds @p function, however it is spelled, and drops earlier namesakes, `main` and tests. With
/// no function, finds `main` and drops only namesakes.
Fitting fit(const QString &text, Language language, const char *function);

} // namespace lockstep::check
