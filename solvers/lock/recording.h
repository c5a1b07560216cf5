#pragma once

#include "solvers/lock/recorder.h"

namespace lockstep::lock {

/// A recording is cut off after this many deeds.
constexpr qsizetype maxDeeds = 50'000;

/// Picks a search out of the @p notes that a driver took (solvers/check/session.h), which cover
/// every queue and every field of its items. Empty if none looks like a search of @p problem.
std::vector<Deed> follow(const Problem &problem, const QByteArray &notes);

/// Words such as "+0001" for a push and "-0001" for a take.
QString toText(std::span<const Deed> deeds, int wheels);
/// Any text will do: it is read up to the first word that is not a deed.
std::vector<Deed> readDeeds(QStringView text, int wheels);

} // namespace lockstep::lock
