#include "solvers/core/tokens.h"

#include "solvers/core/keywords.h"
#include "solvers/core/text.h"
#include "solvers/core/tr.h"

#include <algorithm>
#include <array>

namespace lockstep {
namespace {

enum class Class : quint8 { Digit, Space, LineEnd, Quote, Open, Close, Colon, Other };

constexpr Class punctuationClass(char16_t c)
{
    const auto among = [c](std::u16string_view set) { return set.find(c) != set.npos; };
    if (among(u"\n\r\v\f\u0085\u2028\u2029"))
        return Class::LineEnd;
    if (QChar::isSpace(c) || among(u",;，、；､"))
        return Class::Space;
    // Like a quote, a Chinese full stop or an invisible character may stand beside a number but not
    // inside it.
    if (among(u"\"'`“”‘’„«»＂＇「」『』。\u200b\u200e\u200f\u2060\ufeff"))
        return Class::Quote;
    if (among(u"[{(［｛（【"))
        return Class::Open;
    if (among(u"]})］｝）】"))
        return Class::Close;
    return among(u":=：＝") ? Class::Colon : Class::Other;
}

Class classOf(QChar c)
{
    static constexpr auto ascii = [] {
        std::array<Class, 128> classes{};
        for (char16_t code = 0; code < char16_t(classes.size()); ++code)
            classes[code] = QChar::isDigit(code) ? Class::Digit : punctuationClass(code);
        return classes;
    }();
    if (c.unicode() < ascii.size())
        return ascii[c.unicode()];
    return c.isDigit() ? Class::Digit : punctuationClass(c.unicode());
}

/// The length of the Markdown or the escape with which @p text begins; these only separate.
qsizetype markupLength(QStringView text)
{
    if (text.size() < 2)
        return 0;
    if (text[0] == u'*')
        return text[1] == u'*' ? 2 : 0;
    return text[0] == u'\\' && QStringView(u"\"[]").contains(text[1]) ? 1 : 0;
}

/// Whether the character at @p at is a full stop after a closing quote, as in `"0202".`
bool endsSentence(QStringView text, qsizetype at)
{
    return text[at] == u'.' && at > 0 && classOf(text[at - 1]) == Class::Quote &&
           (at + 1 == text.size() || text[at + 1].isSpace());
}

qsizetype arrowLength(QStringView text)
{
    for (const QStringView arrow : {u"-->", u"->", u"=>", u"－＞", u"→", u"⇒", u"⟶", u"➔"}) {
        if (text.front() == arrow.front() && text.startsWith(arrow))
            return arrow.size();
    }
    return 0;
}

Token::Kind kindOf(const Keyword &keyword)
{
    switch (keyword.kind) {
    case Keyword::DeadEnds:
        return Token::DeadEndsLabel;
    case Keyword::Target:
        return Token::TargetLabel;
    case Keyword::Start:
        return Token::StartLabel;
    default:
        return Token::Heading;
    }
}

/// Whether a keyword can begin at @p at: Chinese has no spaces between words.
bool startsWord(QStringView text, qsizetype at)
{
    return text[at].isLetter() &&
           (at == 0 || !text[at - 1].isLetter() || text[at].script() == QChar::Script_Han);
}

} // namespace

Tokens::Tokens(QStringView text) : m_text(text)
{
    m_next = scan();
}

Token Tokens::take()
{
    const Token taken = m_next;
    m_next = scan();
    return taken;
}

void Tokens::skipHeadings()
{
    while (m_next.kind == Token::Heading)
        take();
}

std::vector<Token> Tokens::takeLine(size_t most, std::initializer_list<Token::Kind> separators)
{
    std::vector<Token> numbers;
    while (m_next.kind != Token::End && (numbers.empty() || m_next.line == numbers[0].line)) {
        const Token token = take();
        if (token.kind == Token::Number && numbers.size() == most) {
            refuse(token, Tr::tr("“%1” has more than %n number(s).", nullptr, int(most))
                              .arg(quoteLine(token)));
        } else if (token.kind == Token::Number) {
            numbers.push_back(token);
        } else if (token.kind != Token::Heading &&
                   std::ranges::find(separators, token.kind) == separators.end()) {
            refuse(token, Tr::tr("“%1” is not a whole number written in digits alone.")
                              .arg(excerpt(token.text)));
        }
    }
    return numbers;
}

QString Tokens::quoteLine(const Token &token) const
{
    const auto endsLine = [](QChar c) { return classOf(c) == Class::LineEnd; };
    const QChar *first = token.text.begin();
    while (first != m_text.begin() && !endsLine(first[-1]))
        --first;
    return excerpt(QStringView(first, std::find_if(first, m_text.end(), endsLine)).trimmed());
}

Token Tokens::scan()
{
    while (m_at < m_text.size()) {
        const QStringView rest = m_text.sliced(m_at);
        const Class first = classOf(rest.front());
        if (first == Class::Space || first == Class::LineEnd || first == Class::Quote ||
            endsSentence(m_text, m_at)) {
            advanceTo(m_at + 1);
            continue;
        }
        if (first == Class::Digit)
            return scanWord();
        if (const qsizetype markup = markupLength(rest)) {
            m_at += markup;
            continue;
        }
        if (qsizetype end = 0; m_line != m_lastTokenLine && isTitle(end))
            return cut(Token::Heading, end - m_at);
        if (const qsizetype length = arrowLength(rest))
            return cut(Token::Arrow, length);
        if (first == Class::Other)
            return scanWord();
        if (first == Class::Colon)
            return cut(Token::Other, 1);
        return cut(first == Class::Open ? Token::Open : Token::Close, 1);
    }
    return {Token::End, std::max(1, m_lastTokenLine), m_text.last(0)};
}

Token Tokens::scanWord()
{
    const QStringView rest = m_text.sliced(m_at);
    qsizetype length = 0;
    quint64 value = 0;
    for (; length < rest.size() && rest[length].isDigit(); ++length)
        value = value * 10 + quint64(rest[length].digitValue());
    const qsizetype digits = length;

    const QStringView after = rest.sliced(digits);
    if (digits == 0 || after.startsWith(u'/') ||
        after.sliced(after.isEmpty() ? 0 : 1).startsWith(u'/')) {
        if (const Keyword keyword = keywordAt(rest); keyword.kind != Keyword::None) {
            const Token token = cut(kindOf(keyword), keyword.length);
            if (keyword.kind == Keyword::Output)
                skipOutput();
            return token;
        }
    }

    // A copied page can glue the next heading to a number.
    const bool glued = digits > 0 && !after.isEmpty() && after.front().isLetter() &&
                       keywordAt(after).kind != Keyword::None;
    for (; !glued && length < rest.size(); ++length) {
        const Class next = classOf(rest[length]);
        const bool insideNumber = next == Class::Quote && length + 1 < rest.size() &&
                                  rest[length + 1].isDigit() && rest[length - 1].isDigit();
        const QStringView tail = rest.sliced(length);
        if (length > 0 && !insideNumber && next != Class::Digit &&
            (next != Class::Other || arrowLength(tail) ||
             (tail.front() == u'\\' && markupLength(tail))))
            break;
    }
    Token token = cut(length == digits ? Token::Number : Token::Other, length);
    token.value = value;
    return token;
}

Token Tokens::cut(Token::Kind kind, qsizetype length)
{
    const Token token{kind, m_line, m_text.sliced(m_at, length)};
    m_at += length;
    m_lastTokenLine = m_line;
    return token;
}

void Tokens::advanceTo(qsizetype end)
{
    for (; m_at < end; ++m_at) {
        if (classOf(m_text[m_at]) == Class::LineEnd && !m_text.sliced(m_at).startsWith(u"\r\n"))
            ++m_line;
    }
}

void Tokens::skipOutput()
{
    for (; m_at < m_text.size(); advanceTo(m_at + 1)) {
        if (!startsWord(m_text, m_at))
            continue;
        const Keyword keyword = keywordAt(m_text.sliced(m_at));
        const bool opensLine = std::exchange(m_lastTokenLine, m_line) != m_line;
        if (keyword.kind == Keyword::Output) {
            m_at += keyword.length - 1;
        } else if (keyword.kind != Keyword::None && (keyword.hasColon || opensLine)) {
            return;
        }
    }
}

/// A title is a line of words with no digits and no label, or what leads up to a heading on its
/// line: other words, or marks such as `##` and `//`. Only marks may lead up to a label.
bool Tokens::isTitle(qsizetype &end) const
{
    bool hasWords = false;
    bool hasBracket = false;
    for (end = m_at; end < m_text.size() && classOf(m_text[end]) != Class::LineEnd; ++end) {
        const Class next = classOf(m_text[end]);
        if (next == Class::Close && !hasWords)
            return false;
        hasBracket |= next == Class::Open;
        if (m_text[end].isNumber())
            return hasWords && keywordAt(m_text.sliced(end)).kind != Keyword::None;
        if (!startsWord(m_text, end))
            continue;
        const Keyword keyword = keywordAt(m_text.sliced(end));
        if (keyword.kind != Keyword::None && (!hasWords || keyword.hasColon))
            return end > m_at && (kindOf(keyword) == Token::Heading || !(hasWords || hasBracket));
        hasWords = true;
    }
    return hasWords;
}

void refuse(const Token &token, const QString &reason)
{
    refuse(Tr::tr("Line %1: %2").arg(QString::number(token.line), reason));
}

void refuse(const QString &reason)
{
    throw Error{reason};
}

} // namespace lockstep
