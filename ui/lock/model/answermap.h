#pragma once

#include "solvers/lock/analysis.h"

#include <memory>

namespace lockstep::lock {

/// A program's answer for every target on one set of dead ends, as far as it has been asked.
struct AnswerMap {
    enum Mark { Unasked, Right, TooLarge, TooSmall, NoNumber };
    static constexpr int unasked = -1'000'000;
    static constexpr int noNumber = unasked + 1;

    explicit AnswerMap(const Problem &problem);

    /// The next few to ask about, outward from the start; none when it is whole.
    QList<Code> nextTargets() const;
    /// Takes what was printed for nextTargets(). Fewer answers end the map.
    void add(const QStringList &printed);

    Mark markOf(Code code, const Analysis &analysis) const;
    /// How many are wrong so far, and the nearest of them.
    QString narration(const Analysis &analysis) const;
    /// For hovering.
    QString describe(Code code, const Analysis &analysis) const;

    Problem problem;
    std::vector<int> answers; ///< By code.
    QList<Code> order;
    qsizetype asked = 0;
    bool isCutOff = false; ///< It passed a limit on the next target.
};

} // namespace lockstep::lock
