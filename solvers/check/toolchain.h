#pragma once

#include "solvers/check/sandbox.h"
#include "solvers/check/source.h"

#include <array>
#include <mutex>

namespace lockstep::check {

/// A language's compiler or interpreter, past any shim that stands for it on the search path.
struct Toolchain {
    QString program;
    View view; ///< What it needs to see.
};

/// Finds each toolchain when it is first wanted, for any thread.
class Toolchains
{
public:
    /// The error names what is missing, and how to get it.
    Result<Toolchain> of(Language language);
    /// What a shell @p command needs to see: its programs, and the files that it names.
    View viewFor(const QString &command);

private:
    std::mutex m_mutex;
    std::array<std::optional<Result<Toolchain>>, 4> m_found;
};

} // namespace lockstep::check
