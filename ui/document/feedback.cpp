#include "ui/document/feedback.h"

#include "solvers/core/text.h"
#include "solvers/core/tr.h"
#include "ui/document/lesson.h"

#include <QDir>
#include <QRegularExpression>

namespace lockstep {
namespace {

using check::Finding;
using check::Verdict;

const QStringList detailIds{"",          "no-entry", "idle", "too-much-output", "too-many-threads",
                            "no-output", "prose"};

/// The tool's own sentence, without the lines of source that it quotes.
QString gistOf(const QString &words)
{
    static const QRegularExpression sentence(
        R"(^([^\s|]+:\d+:.*\berror\b|\w+(Error|Exception|Sanitizer)\b|Exception in |terminate called).*)",
        QRegularExpression::MultilineOption);
    return sentence.match(words).captured().left(200);
}

Lesson lessonOn(const Finding &finding, const QString &name, const Judge &judge,
                const Options &options)
{
    const Failure &failure = finding.failure;
    const QString input =
        failure.input.isEmpty() ? judge.exam.cases(1).front().inputs.front() : failure.input;
    QJsonObject moment = QJsonObject::fromVariantHash(options);
    moment["puzzle"] = judge.id;
    moment["problem"] = judge.read(input, options)->text(0);
    moment["mode"] = idOf(Mode::Check);
    moment["hidesAnswer"] = false;
    moment["finding"] = toStored(finding);
    const QJsonObject end{{"end", true}};
    if (failure.input.isEmpty())
        return {
            {{name, Tr::tr("The program could not be run, so there is no case to show."), moment}}};
    if (failure.recording.isEmpty())
        return {{{name,
                  Tr::tr("This is the right working on the case that your program fails. Page Down "
                         "steps through it."),
                  moment, end}}};
    Slide whole{name,
                Tr::tr("Your program's search is on the right, on the case that it fails. Page "
                       "Down steps through both."),
                moment, end};
    moment["position"] = QJsonObject{{"fault", true}};
    return {
        {{name,
          Tr::tr("Your program's search is on the right. The next slide plays it from the start."),
          moment},
         whole}};
}

} // namespace

QJsonObject toStored(const Finding &finding)
{
    QJsonObject stored{
        {"verdict", idOf(finding.verdict)}, {"cases", finding.cases}, {"seconds", finding.seconds}};
    const auto put = [&](const char *key, const QString &text) {
        if (!text.isEmpty())
            stored[key] = text;
    };
    put("program", QFileInfo(finding.program).fileName());
    put("detail", detailIds[finding.detail]);
    put("input", finding.failure.input);
    put("printed", finding.failure.printed.left(200));
    put("recording", finding.failure.recording);
    put("before", finding.before);
    put("words", gistOf(finding.words));
    if (finding.passesAlone)
        stored["passesAlone"] = true;
    if (finding.line > 0)
        stored["line"] = finding.line;
    return stored;
}

std::optional<Finding> fromStored(const QJsonObject &stored, const Judge &judge,
                                  const Options &options)
{
    const auto text = [&](const char *key, qsizetype most) {
        return check::printable(stored[key].toString().left(most));
    };
    Finding finding{text("program", 100), Verdict::Accepted,
                    Finding::Detail(std::max<qsizetype>(0, detailIds.indexOf(text("detail", 30)))),
                    stored["cases"].toInt()};
    while (idOf(finding.verdict) != stored["verdict"].toString()) {
        if (std::exchange(finding.verdict, Verdict(int(finding.verdict) + 1)) ==
            Verdict::DoesNotCompile)
            return std::nullopt;
    }
    finding.failure = {text("input", 4000),
                       {},
                       text("printed", 200),
                       stored["recording"].toString().left(400'000)};
    if (!finding.failure.input.isEmpty()) {
        if (!judge.exam.allows(finding.failure.input))
            return std::nullopt;
        finding.failure.expected = check::expectedFor(judge, finding.failure.input, options);
    }
    finding.passesAlone = stored["passesAlone"].toBool();
    finding.before = text("before", 4000);
    finding.seconds = stored["seconds"].toDouble();
    finding.words = text("words", 200);
    finding.line = stored["line"].toInt();
    return finding;
}

Result<int> writeFeedback(const QString &folder, const QList<check::Outcome> &outcomes,
                          const Judge &judge, const Options &options)
{
    static const QRegularExpression unfit(R"([\x00-\x1f\\/:*?"<>|]|^[.-])");
    QStringList paths;
    for (const check::Outcome &outcome : outcomes)
        paths.append(outcome.name);
    const QStringList names = shortNames(paths);
    QSet<QString> taken;
    QDir().mkpath(folder);
    for (qsizetype at = 0; at < outcomes.size(); ++at) {
        if (!outcomes[at].finding || outcomes[at].finding->verdict == Verdict::Accepted)
            continue;
        const QString stem = QString(names[at]).replace(unfit, "_").left(70);
        QString file = stem;
        for (int copy = 2; taken.contains(file.toLower()); ++copy)
            file = stem + u'-' + QString::number(copy);
        taken.insert(file.toLower());
        const Status written =
            writeFile(QDir(folder).filePath(file + ".lockstep"),
                      toJson(lessonOn(*outcomes[at].finding, names[at], judge, options)));
        if (!written)
            return written.error();
    }
    return int(taken.size());
}

QStringList shortNames(const QStringList &paths)
{
    QStringList names;
    for (const QString &path : paths)
        names.append(check::printable(QDir::fromNativeSeparators(path)));
    QString shared = names.value(0);
    for (const QString &name : std::as_const(names)) {
        while (!shared.isEmpty() && (!name.startsWith(shared) || !shared.endsWith(u'/')))
            shared.chop(1);
    }
    for (QString &name : names)
        name.remove(0, shared.size());
    return names;
}

} // namespace lockstep
