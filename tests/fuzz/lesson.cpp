#include "ui/lessons/lesson.h"
#include "tests/fuzz/readercheck.h"
#include "ui/puzzles.h"

using namespace lockstep;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, size_t size)
{
    static const QList<Puzzle> all = puzzles();
    const auto lesson = readLesson(fuzz::textOf(data, size), all);
    if (!lesson) {
        fuzz::checkRefusal(lesson.error());
        return 0;
    }
    // Whatever opens must come back whole after it is saved.
    const auto again = readLesson(QString::fromUtf8(toJson(*lesson)), all);
    if (!again || *again != *lesson)
        std::abort();
    return 0;
}
