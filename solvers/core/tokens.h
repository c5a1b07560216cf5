#pragma once

#include "solvers/core/result.h"

#include <QStringView>

#include <vector>

namespace lockstep {

struct Token {
    enum Kind {
        Number, ///< Nothing but digits, of any script.
        Open,
        Close,
        Arrow,
        DeadEndsLabel,
        TargetLabel,
        StartLabel,
        Heading, ///< A title line, a heading such as "Input:", or an output with what follows it.
        Other,
        End,
    };

    Kind kind = End;
    int line = 1;
    QStringView text;
    quint64 value = 0; ///< A number's value, if it has at most 19 digits.

    bool isLabel() const { return kind >= DeadEndsLabel && kind <= StartLabel; }
};

/// Cuts a judge's text into tokens, one at a time. Quotes, commas and white space only separate.
class Tokens
{
public:
    explicit Tokens(QStringView text);

    const Token &peek() const { return m_next; }
    Token take();
    void skipHeadings();

    /// The numbers on the next line that has any; empty at the end. A line with anything else
    /// but @p separators on it, or with more than @p most numbers, is refused.
    std::vector<Token> takeLine(size_t most, std::initializer_list<Token::Kind> separators = {});

    /// The whole line on which @p token stands, shortened for a message.
    QString quoteLine(const Token &token) const;

private:
    Token scan();
    Token scanWord();
    Token cut(Token::Kind kind, qsizetype length);
    void advanceTo(qsizetype end);
    void skipOutput();
    bool isTitle(qsizetype &end) const;

    QStringView m_text;
    qsizetype m_at = 0;
    int m_line = 1;
    int m_lastTokenLine = 0;
    Token m_next;
};

/// Leaves the grammar that readWith() is running, with @p reason and the token's line.
[[noreturn]] void refuse(const Token &token, const QString &reason);
[[noreturn]] void refuse(const QString &reason);

/// Runs @p grammar over the tokens of @p text.
template <typename Grammar>
auto readWith(QStringView text, Grammar grammar) -> Result<std::invoke_result_t<Grammar, Tokens &>>
{
    try {
        Tokens tokens(text);
        return grammar(tokens);
    } catch (const Error &error) {
        return error;
    }
}

} // namespace lockstep
