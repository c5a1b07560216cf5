#include "solvers/digits/reader.h"

#include "solvers/core/text.h"
#include "solvers/core/tokens.h"
#include "solvers/core/tr.h"

#include <optional>

namespace lockstep::digits {
namespace {

Result<Number> numberFrom(const Token &token)
{
    if (token.text.size() > 1 && token.text.front().digitValue() == 0)
        return Error{Tr::tr("“%1” begins with a zero, which only 0 may.").arg(excerpt(token.text))};
    if (token.text.size() > maxDigits) {
        return Error{Tr::tr("“%1” is too long: the limit is %n digit(s).", nullptr, maxDigits)
                         .arg(excerpt(token.text))};
    }
    return Number(token.value);
}

Number accept(const Token &token)
{
    const auto number = numberFrom(token);
    if (!number)
        refuse(token, number.error().message);
    return *number;
}

[[noreturn]] void refuseAsPair(const Tokens &tokens, const Token &token)
{
    refuse(token,
           Tr::tr("“%1” is not a pair. Write x and y on one line.").arg(tokens.quoteLine(token)));
}

/// Pairs, one a line. If the first line counts them, each further batch has its count too.
QList<Problem> takePairs(Tokens &tokens)
{
    QList<Problem> pairs;
    std::optional<Token> count;
    quint64 counted = 0;
    const auto endBatch = [&] {
        if (count && accept(*count) != counted) {
            refuse(*count, Tr::tr("The count is %1, but the text has %n pair(s) after it.", nullptr,
                                  int(counted))
                               .arg(excerpt(count->text)));
        }
    };
    for (;;) {
        const auto line = tokens.takeLine(2, {Token::Arrow, Token::Open, Token::Close});
        if (line.empty())
            break;
        if (line.size() == 2) {
            pairs.append({accept(line[0]), accept(line[1])});
            ++counted;
            continue;
        }
        const bool batchIsOpen = count ? counted < count->value : !pairs.isEmpty();
        if (batchIsOpen || (count && tokens.peek().kind == Token::End))
            refuseAsPair(tokens, line[0]);
        endBatch();
        count = line[0];
        counted = 0;
    }
    endBatch();
    if (pairs.isEmpty())
        refuse(Tr::tr("There is no pair here. Write x and y on one line."));
    return pairs;
}

} // namespace

Result<QList<Problem>> read(QStringView text)
{
    return readWith(text, takePairs);
}

Result<Number> readNumber(QStringView text)
{
    Tokens tokens(text);
    const Token token = tokens.take();
    if (token.kind != Token::Number || tokens.peek().kind != Token::End) {
        return Error{
            Tr::tr("“%1” is not a whole number written in digits alone.").arg(excerpt(text))};
    }
    return numberFrom(token);
}

} // namespace lockstep::digits
