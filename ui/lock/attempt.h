#pragma once

#include "solvers/lock/problem.h"

#include <optional>

namespace lockstep::lock {

/// A problem and a learner's turns on it. An edit or a turn makes a new one.
struct Attempt {
    Problem problem;
    QList<Code> trail{problem.start};

    /// As far along @p codes as the rules allow.
    static Attempt following(const Problem &problem, const QList<Code> &codes);

    Code code() const { return trail.back(); }
    int turns() const { return int(trail.size()) - 1; }
    bool isJammed() const { return problem.isDead(code()); }
    bool isOpen() const { return code() == problem.target && !isJammed(); }

    /// Whether @p next is one turn away, and the lock neither jammed nor open.
    bool allows(Code next) const;

    /// How the learner stands. @p wayOn is a shortest path from here, if a hint was asked for.
    QString narration(int answer, const std::optional<QList<Code>> &wayOn) const;
    QString tally(int answer) const;
};

} // namespace lockstep::lock
