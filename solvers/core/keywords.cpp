#include "solvers/core/keywords.h"

#include <QRegularExpression>

namespace lockstep {
namespace {

/// Captures 1 to 5 are the kinds of keyword, in order; capture 6 is the colon.
QRegularExpression keywordPattern()
{
    const QString labels = QStringLiteral(R"((dead[\h_-]?ends?|dead|死亡数字|死锁))"
                                          R"(|(target|目标数字|目标)|(start|起点|初始数字))");
    // A small number that ends a heading counts examples; it is not data.
    const QString index = QStringLiteral(R"((?:\h*#?\d{1,2}(?=\h*(?:[:：*]|\R|$)))?)");
    const QString heading =
        QStringLiteral(R"((?:(?:sample|example)\h+)?input|examples?|sample|(?:test\h?)?case)"
                       R"(|输入样例|样例输入|示例|样例|输入)");
    const QString passed =
        QStringLiteral(R"(\d+\h*/\h*\d+\h*(?:test\h?cases\h+passed\.?|个通过的?测试用例))");
    const QString output = QStringLiteral(
        R"(output\h+for\h+(?:the\h+)?sample\h+input|(?:(?:sample|example|expected|your)\h+)?output)"
        R"(|expected|输出样例|样例输出|预期结果|输出)");
    const QString explanation = QStringLiteral(R"((?:explanation|样例解释|解释)[^\v:：]{0,30})");
    const QString colon = QStringLiteral(R"((?:["'“”‘’＂`*\\\h]*([:：=＝])(?!=))");
    const QString value = QStringLiteral(
        R"(|(?=[*\h]*(?:\R|$|[-\d"'“‘＂\[［【{](?!i\])|dead|target|start|死亡|目标))))");
    return QRegularExpression(
        QStringLiteral(R"(\A(?:#+\h*)?(?:%1|((?:%2)%3|%4)|((?:%5)%3|%6))%7%8)")
            .arg(labels, heading, index, passed, output, explanation + u'?', colon, value),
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
    for (int kind = Keyword::DeadEnds; match.hasMatch() && kind <= Keyword::Output; ++kind) {
        if (match.capturedLength(kind) > 0)
            return {Keyword::Kind(kind), match.capturedLength(), match.capturedLength(6) > 0};
    }
    return {};
}

} // namespace lockstep
