#pragma once

#include "solvers/core/result.h"

class QIODevice;

namespace lockstep {

/// The most that a file, a paste or standard input may hold.
constexpr qint64 maxInputBytes = qint64{16} * 1024 * 1024;

/// The refusal for input past maxInputBytes.
Error inputTooLarge();

/// Reads an open device as UTF-8, or as UTF-16 with a byte-order mark.
Result<QString> readText(QIODevice &device);
Result<QString> readTextFile(const QString &path);

/// Replaces the file at @p path with @p bytes, or leaves it as it was.
Status writeFile(const QString &path, const QByteArray &bytes);

/// The start of @p text, short and printable enough to quote in a message.
QString excerpt(QStringView text);

/// @p number with thousands separators.
QString grouped(qint64 number);

} // namespace lockstep
