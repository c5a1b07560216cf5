#pragma once

#include "solvers/check/process.h"
#include "solvers/core/result.h"

namespace lockstep::check {

/// What a confined command may see besides the system's own programs and libraries.
struct View {
    QStringList readable = {};
    QString writable = {};
    QStringList path = {}; ///< Folders to look for programs in, before the system's.
};

/// Runs commands with no network, no home folder and none of our environment, by bubblewrap.
class Sandbox
{
public:
    /// Tries one out. The error says why there is none here.
    static Result<Sandbox> open();
    /// For a program that the user trusts: it changes only the search path.
    static Sandbox none() { return {}; }

    bool confines() const { return !m_bubblewrap.isEmpty(); }
    /// @p command inside it, with the @p variables that are written NAME=VALUE.
    Command around(const Command &command, const View &view, const Limits &limits,
                   const QStringList &variables = {}) const;

private:
    QString m_bubblewrap;
};

/// Whether showing @p folder would show the home folder, or where programs keep its owner's data.
bool isPrivate(const QString &folder);

} // namespace lockstep::check
