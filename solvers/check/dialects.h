#pragma once

#include <QString>

/// Older and local ways of writing that some judge or classroom accepts, put into the standard
/// ones. Every line keeps its number.
namespace lockstep::check {

/// Python that was copied with a margin, without it.
QString unindented(QString text);

/// @p text as Python 3 in UTF-8. It is translated only if it shows signs of Python 2.
QString asPython3(QString text);

/// C or C++ @p text without the habits of Visual Studio that no header can make up for.
QString asStandardC(QString text);

} // namespace lockstep::check
