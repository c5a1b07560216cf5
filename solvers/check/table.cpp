#include "solvers/check/table.h"

#include "solvers/core/tr.h"

#include <QRegularExpression>

namespace lockstep::check {
namespace {

QString cellOf(const QJsonValue &value)
{
    static const QRegularExpression formula(QStringLiteral(R"(\A\s*(?!-\d+\z)[-=+@－＝＋＠])"));
    QString text = printable(value.toVariant().toString());
    if (text.contains(formula))
        text.prepend(u'\'');
    return u'"' + text.replace(u'"', QStringLiteral("\"\"")) + u'"';
}

} // namespace

QJsonObject toJson(const Outcome &outcome, const Exam &exam, const Options &options)
{
    if (!outcome.finding)
        return {{"program", outcome.name}, {"error", outcome.finding.error().message}};
    const Finding &finding = *outcome.finding;
    QJsonObject object{{"program", outcome.name},
                       {"cases", finding.cases},
                       {"verdict", idOf(finding.verdict)},
                       {"message", messageOf(finding, exam, options)}};
    if (!finding.failure.input.isEmpty()) {
        object["input"] = finding.failure.input;
        object["expected"] = finding.failure.expected;
        object["printed"] = finding.failure.printed;
        object["passesAlone"] = finding.passesAlone;
    }
    QJsonArray order;
    for (const QStringView deed : QStringView(finding.failure.recording).tokenize(u' ')) {
        if (deed.startsWith(u'-') && order.size() < 100)
            order.append(deed.sliced(1).toString());
    }
    if (!order.isEmpty())
        object["order"] = order;
    return object;
}

QByteArray toCsv(const QList<Outcome> &outcomes, const Exam &exam, const Options &options)
{
    const QStringList keys{"program",  "verdict", "cases",  "input",
                           "expected", "printed", "message"};
    // Without the byte-order mark, Excel takes Chinese names for another encoding.
    QString text = QChar(QChar::ByteOrderMark) + keys.join(u',') + "\r\n";
    for (const Outcome &outcome : outcomes) {
        QJsonObject row = toJson(outcome, exam, options);
        if (!outcome.finding)
            row["message"] = outcome.finding.error().message;
        QStringList cells;
        for (const QString &key : keys)
            cells.append(cellOf(row.value(key)));
        text += cells.join(u',') + "\r\n";
    }
    return text.toUtf8();
}

QString summaryOf(const QList<Outcome> &outcomes)
{
    int accepted = 0;
    int unchecked = 0;
    for (const Outcome &outcome : outcomes) {
        unchecked += !outcome.finding;
        accepted += outcome.finding && outcome.finding->verdict == Verdict::Accepted;
    }
    const auto all = int(outcomes.size());
    return unchecked == 0
               ? Tr::tr("Accepted: %1 of %Ln program(s).", nullptr, all).arg(accepted)
               : Tr::tr("Accepted: %1 of %Ln program(s). Could not be checked: %2.", nullptr, all)
                     .arg(accepted)
                     .arg(unchecked);
}

} // namespace lockstep::check
