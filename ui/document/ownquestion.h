#pragma once

#include "ui/document/quiz.h"

#include <QJsonObject>

#include <optional>

namespace lockstep {

// A slide's multiple-choice question, as docs/lesson-format.md describes it.

constexpr int mostOptions = 6;
constexpr int longestQuestionText = 500;

/// Nothing if @p json is not a whole question. What is not understood adds a sentence to @p doubts.
std::optional<Question> readQuestion(const QJsonObject &json, QStringList &doubts);
QJsonObject questionToJson(const Question &question);
/// What keeps @p question from being asked; empty if nothing does.
QString faultOf(const Question &question);

} // namespace lockstep
