#pragma once

#include "ui/document/document.h"

namespace lockstep {

class Page;
struct Exercise;
struct Film;

/// One puzzle, layer by layer: all that the window and the commands know of it.
struct Puzzle {
    const Judge *judge;
    Document::Maker makeDocument;
    Film (*film)(const Document &); ///< The picture as it stands. It needs a solution.
    Exercise (*exercise)(int number, quint32 seed);
    /// On a problem of the teacher's, as Cases::problem gives it.
    Result<Exercise> (*exerciseOn)(const std::any &problem);
    Page *(*makePage)(Document &);
};

} // namespace lockstep
