#pragma once

#include "ui/export/storyboard.h"

#include <QPageSize>

namespace lockstep {

/// A whole lesson, to be given to students.
struct LessonFile {
    QList<Illustrator> puzzles;
    Slides slides;

    // Both return nothing if @p progress asks to stop. Unless they succeed, whatever is at the path
    // stays as it was.
    std::optional<Status> writePage(const QString &path, const Theme &theme,
                                    const Progress &progress = {}) const;
    std::optional<Status> writeHandout(const QString &path, QPageSize::PageSizeId paper,
                                       const Progress &progress = {}) const;
};

} // namespace lockstep
