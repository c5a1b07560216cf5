#pragma once

#include "solvers/core/judge.h"
#include "ui/export/paper.h"
#include "ui/paint/film.h"

namespace lockstep {

using ExerciseMaker = std::function<Exercise(int number, quint32 seed)>;

/// Pages of problems, and an answer key that starts on a page of its own.
struct Worksheet {
    static constexpr int mostProblems = 100;

    QString puzzleTitle;
    ExerciseMaker make;
    int count = 6;
    quint32 seed = 0;
    bool isGenerated = true; ///< Its key names the seed.

    /// On the first @p count of a teacher's own @p cases, unless one will not go on paper. Returns
    /// nothing if @p progress asks to stop.
    static std::optional<Result<Worksheet>> on(const QString &puzzleTitle, const Cases &cases,
                                               qsizetype count,
                                               Result<Exercise> (*exerciseOn)(const std::any &),
                                               const Progress &progress = {});

    // Both return nothing if @p progress asks to stop.
    std::optional<Status> print(QPagedPaintDevice &device, const Progress &progress = {}) const;
    /// With a @p keyPath, the key goes there and not after the problems.
    std::optional<Status> write(const QString &path, QPageSize::PageSizeId paper,
                                const Progress &progress = {}, const QString &keyPath = {}) const;
};

} // namespace lockstep
