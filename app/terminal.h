#pragma once

#include <QByteArrayView>
#include <QString>

#include <cstdio>

/// What differs between systems in the standard streams. They all carry UTF-8, but a console on
/// Windows takes and gives UTF-16, whatever its code page.
namespace lockstep::app {

/// Whether a person is at the other end of @p stream.
bool isTerminal(std::FILE *stream);

/// Returns whether all of @p utf8 was written.
bool write(std::FILE *stream, QByteArrayView utf8);

#ifdef Q_OS_WIN
/// What is typed at the console up to Ctrl+Z, as UTF-8.
QByteArray readConsole();

/// Whether @p stream leads nowhere, as after a double click.
bool isMissing(std::FILE *stream);

/// Shows @p message in a box of the system's, which needs no QApplication.
void showErrorBox(const QString &message);
#endif

} // namespace lockstep::app
