#include "app/arguments.h"
#include "app/commands.h"
#include "app/console.h"
#include "solvers/core/tr.h"
#include "solvers/digits/generator.h"
#include "solvers/jigsaw/generator.h"
#include "solvers/lock/generator.h"

namespace lockstep::app {
namespace {

Syntax syntax()
{
    return {
        .command = "generate",
        .description = Tr::tr("Prints a new problem, in the text that solve reads."),
        .options = {
            {Arguments::seedOption()},
            {{"wheels", Tr::tr("Lock: 1 to 6 wheels. Default: 4."), "N"}, Puzzle::Lock},
            {{"answer", Tr::tr("Lock: the fewest turns that open it."), "N"}, Puzzle::Lock},
            {{"detour", Tr::tr("Lock: the dead ends make the way longer.")}, Puzzle::Lock},
            {{"impossible", Tr::tr("Lock: it cannot be opened.")}, Puzzle::Lock},
            {{"digits", Tr::tr("Digits: x has 1 to 18 digits. Default: 4."), "N"}, Puzzle::Digits},
            {{"trap", Tr::tr("Digits: the two rules give different answers.")}, Puzzle::Digits},
            {{"pieces", Tr::tr("Jigsaw: 1 to 20 pieces. Default: 4."), "N"}, Puzzle::Jigsaw},
            {{"unique", Tr::tr("Jigsaw: one chain and its half-turn, for 2 to 6 pieces.")},
             Puzzle::Jigsaw},
            {{"hard", Tr::tr("Jigsaw: as few chains as a short search finds.")}, Puzzle::Jigsaw},
        }};
}

QString newLock(const Arguments &arguments)
{
    lock::Request request;
    request.wheels = arguments.number("wheels").value_or(request.wheels);
    request.answer = arguments.number("answer");
    request.detour = arguments.has("detour");
    request.impossible = arguments.has("impossible");
    return toText(require(lock::generate(request, arguments.seed())));
}

QString newPair(const Arguments &arguments)
{
    digits::Request request;
    request.digits = arguments.number("digits").value_or(request.digits);
    request.trap = arguments.has("trap");
    return toText(require(digits::generate(request, arguments.seed())));
}

QString newJigsaw(const Arguments &arguments)
{
    jigsaw::Request request;
    request.pieces = arguments.number("pieces").value_or(request.pieces);
    request.unique = arguments.has("unique");
    request.hard = arguments.has("hard");
    return toText(require(jigsaw::generate(request, arguments.seed())));
}

} // namespace

void generate(const QStringList &words)
{
    const Arguments arguments(syntax(), words);
    switch (arguments.puzzle()) {
    case Puzzle::Lock:
        return printLine(newLock(arguments).toLatin1());
    case Puzzle::Digits:
        return printLine(newPair(arguments).toLatin1());
    case Puzzle::Jigsaw:
        return printLine(newJigsaw(arguments).toLatin1());
    }
}

} // namespace lockstep::app
