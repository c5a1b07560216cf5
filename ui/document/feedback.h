#pragma once

#include "solvers/check/checker.h"

namespace lockstep {

/// @p finding as a moment stores it: bounded, and with no line of the program.
QJsonObject toStored(const check::Finding &finding);
/// Takes any object, and gives nothing unless it is a finding about a problem that @p judge reads.
std::optional<check::Finding> fromStored(const QJsonObject &stored, const Judge &judge,
                                         const Options &options);

/// Writes into @p folder a lesson for each program that failed, which shows its case and its
/// search. Returns how many.
Result<int> writeFeedback(const QString &folder, const QList<check::Outcome> &outcomes,
                          const Judge &judge, const Options &options);

/// @p paths without the folders that they all share.
QStringList shortNames(const QStringList &paths);

} // namespace lockstep
