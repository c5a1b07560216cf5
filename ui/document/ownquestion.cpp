#include "ui/document/ownquestion.h"

#include "solvers/core/tr.h"
#include "ui/document/keys.h"

#include <QJsonArray>

#include <algorithm>

namespace lockstep {

std::optional<Question> readQuestion(const QJsonObject &json, QStringList &doubts)
{
    QJsonObject words = json;
    const QJsonArray options = words.take(keyIn(json, "options")).toArray();
    words = tidied(words, {{"prompt", Key::Text}, {"explanation", Key::Text}}, {}, doubts);
    Question question{words["prompt"].toString(), {}, words["explanation"].toString()};
    question.keepsOrder = true;
    for (qsizetype at = 0; at < std::min<qsizetype>(options.size(), mostOptions + 1); ++at) {
        const QJsonObject option = tidied(
            options[at].isObject() ? options[at].toObject() : QJsonObject{{"text", options[at]}},
            {{"text", Key::Text}, {"right", Key::Flag}, {"why", Key::Text}}, {}, doubts);
        question.options.append(
            {option["text"].toString(), option["right"].toBool(), option["why"].toString()});
    }
    if (const QString fault = faultOf(question); !fault.isEmpty()) {
        doubts.append(fault);
        return std::nullopt;
    }
    return question;
}

QJsonObject questionToJson(const Question &question)
{
    QJsonArray options;
    for (const Question::Option &option : question.options) {
        QJsonObject json{{"text", option.text}};
        if (option.right)
            json["right"] = true;
        if (!option.whyNot.isEmpty())
            json["why"] = option.whyNot;
        options.append(json);
    }
    return {
        {"prompt", question.prompt}, {"options", options}, {"explanation", question.explanation}};
}

QString faultOf(const Question &question)
{
    QStringList texts{question.prompt, question.explanation};
    for (const Question::Option &option : question.options)
        texts << option.text << option.whyNot;
    if (question.prompt.trimmed().isEmpty())
        return Tr::tr("The question has no words.");
    if (question.options.size() < 2 || question.options.size() > mostOptions ||
        std::ranges::any_of(question.options,
                            [](const auto &option) { return option.text.trimmed().isEmpty(); }))
        return Tr::tr("A question needs 2 to %1 options, each with a text.").arg(mostOptions);
    if (std::ranges::none_of(question.options, &Question::Option::right))
        return Tr::tr("No option of the question is marked as right.");
    if (std::ranges::any_of(texts,
                            [](const QString &text) { return text.size() > longestQuestionText; }))
        return Tr::tr("Each text of a question may have at most %1 characters.")
            .arg(longestQuestionText);
    return {};
}

} // namespace lockstep
