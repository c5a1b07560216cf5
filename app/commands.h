#pragma once

#include <QStringList>

/// The subcommands. Each takes the words after its name, and returns unless it fails.
namespace lockstep::app {

void solve(const QStringList &words);
void generate(const QStringList &words);

} // namespace lockstep::app
