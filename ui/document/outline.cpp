#include "ui/document/outline.h"

#include "solvers/core/tr.h"

namespace lockstep {

QString idOf(Mode mode)
{
    return std::array{"watch", "compare", "play", "quiz", "check"}[size_t(mode)];
}

QString titleOf(Mode mode)
{
    return std::array{Tr::tr("Watch"), Tr::tr("Compare"), Tr::tr("Play"), Tr::tr("Quiz"),
                      Tr::tr("Check")}[size_t(mode)];
}

} // namespace lockstep
