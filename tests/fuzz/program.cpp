#include "solvers/check/recipe.h"
#include "solvers/lock/exam.h"
#include "solvers/lock/recording.h"
#include "tests/fuzz/readercheck.h"

using namespace lockstep;
using namespace lockstep::check;

/// The same bytes as a learner's source in each language, as a driver's notes and as a stored
/// recording. Nothing is compiled or run.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, size_t size)
{
    const QString text = fuzz::textOf(data, size);
    (void)Source{{}, text}.isSolution("openLock");
    for (const Language language : {Language::Cpp, Language::C, Language::Java}) {
        for (const Recipe &recipe :
             recipesFor(text, language, size % 2 ? "openLock" : nullptr).ways) {
            for (auto file = recipe.files.keyBegin(); file != recipe.files.keyEnd(); ++file) {
                if (file->startsWith(u'/') || file->contains(u"../"))
                    std::abort();
            }
        }
    }
    const QString input = R"(deadends = ["0001"], target = "0002")";
    (void)lock::readDeeds(lock::exam.follow(input, text.toUtf8()), 4);
    (void)lock::readDeeds(text, 4);
    return 0;
}
