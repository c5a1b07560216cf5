#include "solvers/lock/reader.h"

#include "solvers/core/text.h"
#include "solvers/core/tokens.h"
#include "solvers/core/tr.h"

#include <QRegularExpression>
#include <QVarLengthArray>

#include <algorithm>

namespace lockstep::lock {
namespace {

[[noreturn]] void refuseAsCode(const Token &token)
{
    if (token.kind == Token::End)
        refuse(token, Tr::tr("The text ends where a code should follow."));
    refuse(token, Tr::tr("“%1” is not a code. A code has one digit for each wheel.")
                      .arg(excerpt(token.text)));
}

/// Checks that the codes of one case have one length, which is the number of wheels.
class Codes
{
public:
    explicit Codes(int limit, int wheels = 0) : m_limit(limit), m_wheels(wheels) {}

    int wheels() const { return m_wheels; }

    Code from(const Token &token)
    {
        if (token.kind != Token::Number)
            refuseAsCode(token);
        return accept(token, token.text.size(), Code(token.value));
    }

    Code accept(const Token &token, qsizetype length, Code code)
    {
        if (m_wheels == 0 && length > m_limit) {
            refuse(token, Tr::tr("“%1” is too long: the limit is %n wheel(s).", nullptr, m_limit)
                              .arg(excerpt(token.text)));
        } else if (m_wheels == 0) {
            m_wheels = int(length);
            m_first = token;
        } else if (length != m_wheels && m_first.kind == Token::End) {
            refuse(token, Tr::tr("“%1” does not fit a lock with %n wheel(s).", nullptr, m_wheels)
                              .arg(excerpt(token.text)));
        } else if (length != m_wheels) {
            refuse(token, Tr::tr("“%1” is not as long as “%2” on line %3. Every code needs one "
                                 "digit for each wheel.")
                              .arg(excerpt(token.text), excerpt(m_first.text),
                                   QString::number(m_first.line)));
        }
        return code;
    }

private:
    int m_limit;
    int m_wheels;
    Token m_first;
};

QList<Code> takeList(Tokens &tokens, Codes &codes, std::optional<Token> open = {})
{
    if (!open && tokens.peek().kind == Token::Open)
        open = tokens.take();
    QList<Code> list;
    while (tokens.peek().kind == Token::Number)
        list.append(codes.from(tokens.take()));
    if (open) {
        const Token close = tokens.take();
        if (close.kind == Token::End || close.kind == Token::Open || close.isLabel())
            refuse(*open, Tr::tr("The list in “%1” is not closed.").arg(tokens.quoteLine(*open)));
        if (close.kind != Token::Close)
            refuseAsCode(close);
    } else if (const QStringView word = tokens.peek().text;
               list.isEmpty() &&
               (word.compare(u"none", Qt::CaseInsensitive) == 0 || word == u"无")) {
        tokens.take();
    }
    return list;
}

/// Gathers values into cases. A case ends when one of its labels comes again.
class Cases
{
public:
    explicit Cases(int limit) : m_limit(limit), m_codes(limit) {}

    void takeValue(Tokens &tokens, const Token &at, Token::Kind label)
    {
        if (m_labels.contains(label))
            endCase(tokens);
        if (m_labels.isEmpty())
            m_begin = at;
        m_labels.append(label);
        if (label == Token::DeadEndsLabel) {
            m_case.deadEnds = takeList(tokens, m_codes,
                                       at.kind == Token::Open ? std::optional(at) : std::nullopt);
        } else {
            (label == Token::TargetLabel ? m_case.target : m_case.start) =
                m_codes.from(tokens.take());
        }
    }

    QList<Problem> finish(const Tokens &tokens)
    {
        if (m_labels.isEmpty())
            refuse(Tr::tr("There is no lock here. Give a list of dead ends and a target."));
        endCase(tokens);
        return std::move(m_cases);
    }

private:
    void endCase(const Tokens &tokens)
    {
        const auto refuseCase = [&](const QString &reason) {
            refuse(m_begin, reason.arg(tokens.quoteLine(m_begin)));
        };
        if (!m_labels.contains(Token::TargetLabel))
            refuseCase(Tr::tr("The case “%1” has no target."));
        if (!m_labels.contains(Token::DeadEndsLabel))
            refuseCase(Tr::tr("The case “%1” has no dead ends. For none, write deadends = []."));
        if (!m_cases.isEmpty() && m_labels != m_order)
            refuseCase(Tr::tr("The case “%1” needs the first case's labels, in the same order."));
        m_case.wheels = m_codes.wheels();
        m_cases.append(std::exchange(m_case, {}));
        m_order = std::exchange(m_labels, {});
        m_codes = Codes(m_limit);
    }

    int m_limit;
    Codes m_codes;
    Problem m_case;
    Token m_begin;
    QVarLengthArray<Token::Kind, 3> m_labels;
    QVarLengthArray<Token::Kind, 3> m_order;
    QList<Problem> m_cases;
};

/// Labelled values. A bracketed list with no label is the dead ends, and a code after it the
/// target. Other brackets, such as a JSON object's, only group.
QList<Problem> takeValues(Tokens &tokens, int limit)
{
    Cases cases(limit);
    while (tokens.peek().kind != Token::End) {
        const Token token = tokens.take();
        const Token &next = tokens.peek();
        if (token.isLabel()) {
            cases.takeValue(tokens, token, token.kind);
        } else if (token.kind == Token::Open && next.kind != Token::Open &&
                   next.kind != Token::Heading && !next.isLabel()) {
            cases.takeValue(tokens, token, Token::DeadEndsLabel);
            if (tokens.peek().kind == Token::Number)
                cases.takeValue(tokens, token, Token::TargetLabel);
        } else if (token.kind == Token::Number) {
            refuse(token, Tr::tr("“%1” has no label, so it could be a dead end or the target.")
                              .arg(excerpt(token.text)));
        } else if (token.kind == Token::Other || token.kind == Token::Arrow) {
            refuse(token, Tr::tr("“%1” is neither a code nor a label. The labels are deadends, "
                                 "target and start.")
                              .arg(excerpt(token.text)));
        }
    }
    return cases.finish(tokens);
}

/// UVa's batch: counts, and codes with their digits spaced, one a line.
QList<Problem> takeBatch(Tokens &tokens, int limit)
{
    const Token total = tokens.take();
    const Token second = tokens.peek();
    if (total.value == 0 || total.text.size() > 9 || second.line == total.line ||
        second.kind != Token::Number || second.text.size() != 1) {
        refuse(total, Tr::tr("“%1” does not say which codes are dead ends and which is the "
                             "target. Write deadends = [...], target = ...")
                          .arg(tokens.quoteLine(total)));
    }
    const auto takeLine = [&](const Token &count, size_t most) {
        auto line = tokens.takeLine(most);
        if (line.empty())
            refuse(count, Tr::tr("The count is %1, but fewer follow.").arg(excerpt(count.text)));
        return line;
    };
    const auto takeCode = [&](Codes &codes, const Token &count) {
        const auto digits = takeLine(count, 64);
        Token whole = digits.front();
        whole.text = QStringView(whole.text.begin(), digits.back().text.end());
        Code code = 0;
        for (const Token &digit : digits) {
            if (digit.text.size() != 1)
                refuse(digit, Tr::tr("“%1” should be single digits with spaces between them.")
                                  .arg(excerpt(whole.text)));
            code = code * 10 + Code(digit.value);
        }
        return codes.accept(whole, qsizetype(digits.size()), code);
    };

    QList<Problem> cases;
    while (quint64(cases.size()) < total.value) {
        Codes codes(limit);
        Problem &problem = cases.emplaceBack();
        problem.start = takeCode(codes, total);
        problem.target = takeCode(codes, total);
        problem.wheels = codes.wheels();
        const Token count = takeLine(total, 1).front();
        while (count.text.size() > 9 || quint64(problem.deadEnds.size()) < count.value)
            problem.deadEnds.append(takeCode(codes, count));
    }
    tokens.skipHeadings();
    if (const Token extra = tokens.peek(); extra.kind != Token::End)
        refuse(extra,
               Tr::tr("“%1” is more than the counts announce.").arg(tokens.quoteLine(extra)));
    return cases;
}

} // namespace

Result<QList<Problem>> read(QStringView text, int wheelLimit)
{
    return readWith(text, [wheelLimit](Tokens &tokens) {
        tokens.skipHeadings();
        return tokens.peek().kind == Token::Number ? takeBatch(tokens, wheelLimit)
                                                   : takeValues(tokens, wheelLimit);
    });
}

Result<QList<Code>> readCodes(QStringView text, int wheels)
{
    return readWith(text, [wheels](Tokens &tokens) {
        Codes codes(wheels, wheels);
        QList<Code> list = takeList(tokens, codes);
        if (tokens.peek().kind == Token::Number)
            refuse(tokens.peek(),
                   Tr::tr("“%1” stands outside the list.").arg(excerpt(tokens.peek().text)));
        if (tokens.peek().kind != Token::End)
            refuseAsCode(tokens.peek());
        return list;
    });
}

Result<Code> readCode(QStringView text, int wheels)
{
    const auto codes = readCodes(text, wheels);
    if (codes && codes->size() == 1)
        return codes->front();
    return Error{Tr::tr("“%1” is not a code of %n digit(s).", nullptr, wheels).arg(excerpt(text))};
}

std::optional<int> printedAnswer(const QString &text)
{
    static const QRegularExpression pattern(
        QStringLiteral(R"((?:output|输出)[\s:：]*+(-?[0-9]{1,9})\s*+(?:expected|预期结果))"),
        QRegularExpression::CaseInsensitiveOption);
    const auto match = pattern.match(text);
    return match.hasMatch() ? std::optional(match.captured(1).toInt()) : std::nullopt;
}

} // namespace lockstep::lock
