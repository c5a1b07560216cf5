#include "app/register.h"

#ifdef Q_OS_WIN

#include "app/console.h"
#include "solvers/core/text.h"
#include "solvers/core/tr.h"
#include "ui/window/filetype.h"

namespace lockstep::app {

void registerLessons(const QStringList &words)
{
    if (words.contains(u"--help") || words.contains(u"-h")) {
        return printLine(
            Tr::tr("Usage: lockstep register [--undo]\n"
                   "Makes a double click on a lesson open it in this copy of Lockstep, "
                   "for this user. --undo takes that back.")
                .toUtf8());
    }
    const bool undo = words.value(0) == u"--undo";
    if (const qsizetype understood = undo ? 1 : 0; words.size() > understood)
        fail(ExitCode::BadInput, Tr::tr("“%1” is not expected here. See “lockstep --help”.")
                                     .arg(excerpt(words[understood])));
    require(setOpensLessons(!undo), ExitCode::Failure);
}

} // namespace lockstep::app

#endif
