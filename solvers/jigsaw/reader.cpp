#include "solvers/jigsaw/reader.h"

#include "solvers/core/text.h"
#include "solvers/core/tokens.h"
#include "solvers/core/tr.h"

#include <algorithm>

namespace lockstep::jigsaw {
namespace {

/// A piece has four digits, so a number of one or two can only be a count.
bool isCount(const Token &token)
{
    return token.kind == Token::Number && token.text.size() <= 2;
}

Piece pieceFrom(const Token &token)
{
    const auto isEdge = [](QChar c) { return c.digitValue() >= 1 && c.digitValue() <= edgeKinds; };
    if (token.kind != Token::Number || token.text.size() != 4 ||
        !std::ranges::all_of(token.text, isEdge)) {
        refuse(token, Tr::tr("“%1” is not a piece. A piece is four edges, each from 1 to 8.")
                          .arg(excerpt(token.text)));
    }
    Piece piece;
    std::ranges::transform(token.text, piece.edges.begin(),
                           [](QChar c) { return quint8(c.digitValue()); });
    return piece;
}

[[noreturn]] void refuseSize(const Tokens &tokens, const Token &token)
{
    refuse(token, Tr::tr("“%1” is outside the limit of 1 to %n piece(s).", nullptr, maxPieces)
                      .arg(tokens.quoteLine(token)));
}

/// The pieces up to the next count, and how they are laid out.
struct Run {
    Problem problem;
    bool isPlainlyOneCase = true;
};

Run takePieces(Tokens &tokens, int countLine)
{
    Run run;
    int line = countLine;
    int spacing = 0;
    bool interrupted = false;
    while (tokens.peek().kind != Token::End &&
           !(isCount(tokens.peek()) && tokens.peek().line != line)) {
        const Token token = tokens.take();
        const int before = run.problem.size();
        if (token.kind == Token::Open || token.kind == Token::Close ||
            token.kind == Token::Heading) {
            interrupted = before > 0;
            continue;
        }
        run.problem.pieces.append(pieceFrom(token));
        if (before == maxPieces)
            refuseSize(tokens, token);
        if (before == 1)
            spacing = token.line - line;
        // All on one line, or one a line with no wider gap that could end a case.
        if (interrupted || (before > 1 && token.line - line != spacing))
            run.isPlainlyOneCase = false;
        line = token.line;
    }
    return run;
}

Problem takeUncounted(Tokens &tokens)
{
    const Token first = tokens.peek();
    const Run run = takePieces(tokens, 0);
    if (run.problem.pieces.isEmpty() && tokens.peek().kind == Token::End)
        refuse(Tr::tr("There are no pieces here. A piece is four edges, such as 4524."));
    if (!run.isPlainlyOneCase || tokens.peek().kind != Token::End) {
        refuse(first, Tr::tr("It is not clear where the case “%1” ends. Put the number of pieces "
                             "on a line before each case.")
                          .arg(tokens.quoteLine(first)));
    }
    return run.problem;
}

Problem takeCounted(Tokens &tokens)
{
    const Token count = tokens.take();
    if (count.value < 1 || count.value > maxPieces)
        refuseSize(tokens, count);
    const Problem problem = takePieces(tokens, count.line).problem;
    if (quint64(problem.size()) != count.value) {
        refuse(count, Tr::tr("The count is %1, but the text has %n piece(s) after it.", nullptr,
                             problem.size())
                          .arg(excerpt(count.text)));
    }
    return problem;
}

} // namespace

Result<QList<Problem>> read(QStringView text)
{
    return readWith(text, [](Tokens &tokens) {
        tokens.skipHeadings();
        if (!isCount(tokens.peek()))
            return QList<Problem>{takeUncounted(tokens)};
        QList<Problem> cases;
        while (tokens.peek().kind != Token::End)
            cases.append(takeCounted(tokens));
        return cases;
    });
}

} // namespace lockstep::jigsaw
