#pragma once

#include "ui/shell/puzzle.h"

class QWidget;

namespace lockstep {

void showFailure(QWidget *parent, const QString &message);

/// A path that ends as the chosen filter says; empty if the user backs out.
QString askWhereToSave(QWidget *parent, const QString &title, const QString &suggestion,
                       const QStringList &filters);

/// The rules of every puzzle, that of @p first on top, and the keys.
void showHelp(QWidget *parent, const QList<Puzzle> &puzzles, const QString &first);

} // namespace lockstep
