#pragma once

#include <QStringList>

namespace lockstep::check {

/// A class, namespace or function with a body, in C, C++ or Java.
struct Definition {
    enum Kind { Namespace, Class, Function };

    Kind kind;
    QString name;
    QString header; ///< What stands before its brace, with single spaces.
    qsizetype begin;
    qsizetype end;
    int parent; ///< The definition that it is in, or -1.
    int branch; ///< Which arm of the preprocessor's conditions it is in.
    int parameters = 0;
};

/// @p text with spaces in place of comments, literals, directives and what `#if 0` hides.
QString codeOf(const QString &text);

/// The definitions outside any function, in order. It takes any text, and needs no headers.
QList<Definition> definitionsIn(const QString &text);

/// Turns part of @p text into spaces, but for its line ends.
void blank(QString &text, qsizetype begin, qsizetype end);

} // namespace lockstep::check
