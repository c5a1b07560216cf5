#include "ui/window/questiondialog.h"

#include "solvers/core/tr.h"
#include "ui/paint/draw.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"

#include <QCheckBox>
#include <QDialogButtonBox>

namespace lockstep {

QuestionDialog::QuestionDialog(const std::optional<Question> &question, QWidget *parent)
    : QDialog(parent), m_prompt(lineEdit(Tr::tr("Question"), "prompt")),
      m_explanation(lineEdit(Tr::tr("Explanation, shown with the answer"), "explanation")),
      m_fault(new Label(Label::Problem))
{
    setWindowTitle(Tr::tr("The slide's question"));
    const Question given = question.value_or(Question());
    m_prompt->setText(given.prompt);
    m_explanation->setText(given.explanation);
    QVBoxLayout *layout = column({m_prompt}, this);
    layout->setContentsMargins(10, 10, 10, 10);
    for (int index = 0; index < mostOptions; ++index) {
        const QString number = QString::number(index + 1);
        const Question::Option option = given.options.value(index);
        const Row line{new QCheckBox(Tr::tr("Right")),
                       lineEdit(Tr::tr("Option %1").arg(number), "optionText" + number),
                       lineEdit(Tr::tr("Why it is wrong (optional)"), "optionWhy" + number)};
        line.right->setObjectName("optionRight" + number);
        line.right->setAccessibleName(Tr::tr("Option %1 is right").arg(number));
        connect(line.right, &QCheckBox::toggled, line.why, &QWidget::setDisabled);
        line.right->setChecked(option.right);
        line.text->setText(option.text);
        line.why->setText(option.whyNot);
        layout->addLayout(row({line.text, line.right, line.why}));
        m_rows.append(line);
    }
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    if (question) {
        QPushButton *remove =
            buttons->addButton(Tr::tr("Remove the question"), QDialogButtonBox::ResetRole);
        remove->setObjectName("removeQuestion");
        connect(remove, &QPushButton::clicked, this, [this] {
            m_isRemoved = true;
            QDialog::accept();
        });
    }
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_fault->setObjectName("questionFault");
    m_fault->setText(QStringLiteral(" ")); // Keeps its room, so that nothing jumps.
    for (QWidget *widget : std::initializer_list<QWidget *>{m_explanation, m_fault, buttons})
        layout->addWidget(widget);
    orderTabs(*this);
    resize(std::min(46 * em(), parent->window()->width()), 0);
}

QJsonObject QuestionDialog::json() const
{
    return m_isRemoved ? QJsonObject() : questionToJson(question());
}

void QuestionDialog::accept()
{
    if (const QString fault = faultOf(question()); !fault.isEmpty())
        m_fault->setText(fault);
    else
        QDialog::accept();
}

Question QuestionDialog::question() const
{
    Question question{m_prompt->text().trimmed(), {}, m_explanation->text().trimmed()};
    for (const Row &line : m_rows) {
        const Question::Option option{line.text->text().trimmed(), line.right->isChecked(),
                                      line.why->text().trimmed()};
        if (!option.text.isEmpty() || option.right || !option.whyNot.isEmpty())
            question.options.append(option);
    }
    return question;
}

} // namespace lockstep
