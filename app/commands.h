#pragma once

#include <QStringList>

/// The subcommands. Each takes the words after its name, and returns unless it fails.
namespace lockstep::app {

void solve(const QStringList &words);
void checkPrograms(const QStringList &words);
void generate(const QStringList &words);
void exportPicture(const QStringList &words);
void worksheet(const QStringList &words);

// With no subcommand, these take all the words.
void checkWindowArguments(const QStringList &words);
void openWindow(const QStringList &words);

} // namespace lockstep::app
