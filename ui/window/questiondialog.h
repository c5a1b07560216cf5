#pragma once

#include "ui/document/ownquestion.h"

#include <QDialog>

class QCheckBox;
class QLineEdit;

namespace lockstep {

class Label;

/// Edits a slide's multiple-choice question. It is accepted only with a whole one, or with none.
class QuestionDialog : public QDialog
{
public:
    QuestionDialog(const std::optional<Question> &question, QWidget *parent);

    /// As a slide stores it. Empty if the question was removed.
    QJsonObject json() const;
    void accept() override;

private:
    struct Row {
        QCheckBox *right;
        QLineEdit *text;
        QLineEdit *why;
    };

    Question question() const;

    QLineEdit *m_prompt;
    QList<Row> m_rows;
    QLineEdit *m_explanation;
    Label *m_fault;
    bool m_isRemoved = false;
};

} // namespace lockstep
