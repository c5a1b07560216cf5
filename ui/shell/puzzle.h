#pragma once

#include "solvers/core/progress.h"
#include "solvers/core/random.h"
#include "solvers/core/result.h"
#include "ui/export/film.h"
#include "ui/export/worksheet.h"

#include <any>

namespace lockstep {

class Page;

struct Example {
    QString title;
    QString watchFor;
    QString text; ///< As Page::problemText() gives it.
};

/// The cases that one text holds. There is at least one.
struct Cases {
    qsizetype count = 0;
    std::function<std::any(qsizetype)> problem; ///< Holds the puzzle's own Problem type.
    std::function<QString(qsizetype)> label;
    std::function<QString(qsizetype)> answer = {}; ///< If it takes no time to work out.
};

template <typename List, typename Describe>
Result<Cases> toCases(Result<List> read, Describe describe)
{
    if (!read)
        return read.error();
    const auto list = std::make_shared<const List>(std::move(*read));
    return Cases{qsizetype(list->size()), [list](qsizetype at) { return std::any((*list)[at]); },
                 [list, describe](qsizetype at) { return describe((*list)[at]); }};
}

using Reader = std::function<Result<Cases>(const QString &)>;

/// All that the window and the command line know of a puzzle. But for makePage, the functions
/// may run on any thread.
struct Puzzle {
    QString id;
    QString title;
    QStringList rules; ///< Paragraphs for the help page.
    QList<Example> examples;
    Reader read;
    std::function<std::any(Difficulty, quint32 seed)> generate;
    std::function<std::optional<Film>(const std::any &problem, const Progress &)> film;
    ExerciseMaker exercise;
    std::function<Page *(const Puzzle &)> makePage;
};

} // namespace lockstep
