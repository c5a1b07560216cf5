#pragma once

#include "solvers/lock/analysis.h"

namespace lockstep::lock {

/// "My program printed N": which classic mistakes print that on this very case.
struct Diagnosis {
    QString verdict;
    QList<Symptom> suspects = {};
    bool needsSymptoms = false;
};

Diagnosis diagnose(const QString &printed, const Analysis &analysis,
                   const std::optional<QList<Symptom>> &symptoms);

} // namespace lockstep::lock
