#pragma once

#include <QCoreApplication>

#include <memory>

namespace lockstep::app {

/// How much of Qt a command needs.
enum class Needs { Core, Fonts, Display };

/// Makes the application object, in the system's language. There may be only one at a time.
std::unique_ptr<QCoreApplication> start(Needs needs, int &argc, char **argv);

/// @p words without the options that QApplication takes for itself, such as -platform.
QStringList withoutQtOptions(const QStringList &words);

} // namespace lockstep::app
