#pragma once

#include "solvers/check/checker.h"

namespace lockstep::check {

/// The keys are in docs/check.md.
QJsonObject toJson(const Outcome &outcome, const Exam &exam, const Options &options);

/// A row for each program, in UTF-8 that a spreadsheet opens, with no cell that it would run.
QByteArray toCsv(const QList<Outcome> &outcomes, const Exam &exam, const Options &options);

/// How many are accepted, and how many could not be checked.
QString summaryOf(const QList<Outcome> &outcomes);

} // namespace lockstep::check
