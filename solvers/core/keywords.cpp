#include "solvers/core/keywords.h"

#include <QRegularExpression>

#include <array>

namespace lockstep {
namespace {

/// What the pattern's first captures stand for. The one after them is the colon.
constexpr std::array capturedKinds{Keyword::DeadEnds, Keyword::Target, Keyword::Start,
                                   Keyword::Output, Keyword::Heading};

QRegularExpression keywordPattern()
{
    const QString labels =
        R"((dead[\h_-]?ends?|dead|死亡数字|死锁)|(target|目标数字|目标)|(start|起点|初始数字))";

    // A small number that ends a heading counts examples; it is not data.
    const QString ending = R"((?:\h*(?:copy|复制)|\h*[】\]]))";
    const QString index =
        R"((?:\h*#?[\d一二三四五六七八九十]{1,2}(?=)" + ending + R"(|\h*(?:[:：*]|\R|$)))?)";
    const QString suffix = index + ending + u'?';
    const QString sample =
        R"((?:(?:sample|example|expected|your)\h+|样例\h*(?:#?\d{1,2}\h*)?|标准)?)";

    const QString output = u'(' + sample +
                           R"((?:output|输出|expected|stdout|预期结果)[\p{L}\h]{0,24})" + suffix +
                           u'|' + sample + R"((?:explanation|解释)[^\v:：]{0,30}?))";
    const QString verdict = R"(\d+\h*/\h*\d+\h*(?:test\h?cases\h+passed\.?|个通过的?测试用例))"
                            R"(|(?:runtime|执行用时)\h*[:：]\h*\d+\h*ms)";
    const QString heading = "((?:输入(?:输出)?样例|" + sample +
                            R"((?:input|输入))"
                            R"(|examples?|sample|(?:test\h?)?case|示例|样例))" +
                            suffix + u'|' + verdict + u')';

    // Without a colon, a keyword must end its line or stand before a value or a label.
    const QString colon = R"(["'“”‘’＂`*\\\h]*([:：=＝])(?!=))";
    const QString value =
        R"((?=[*\h]*(?:\R|$|[-\d"'“‘＂\[［【{](?!i\])|dead|target|start|死亡|目标)))";
    return QRegularExpression(
        QStringLiteral(R"(\A(?:%1|%2|%3)(?:%4|%5))").arg(labels, output, heading, colon, value),
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
}

} // namespace

Keyword keywordAt(QStringView text)
{
    static const QRegularExpression pattern = keywordPattern();
    // No keyword is longer, and a match first checks the whole of its subject.
    QStringView head = text.left(64);
    if (!head.isEmpty() && head.back().isHighSurrogate())
        head.chop(1);
    const auto match = pattern.match(QString::fromRawData(head.data(), head.size()));
    constexpr int kinds = int(capturedKinds.size());
    for (int capture = 1; match.hasMatch() && capture <= kinds; ++capture) {
        if (match.capturedLength(capture) > 0)
            return {capturedKinds[capture - 1], match.capturedLength(),
                    match.capturedLength(kinds + 1) > 0};
    }
    return {};
}

} // namespace lockstep
