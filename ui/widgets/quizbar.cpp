#include "ui/widgets/quizbar.h"

#include "solvers/core/tr.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"
#include "ui/widgets/optionlist.h"

namespace lockstep {

QuizBar::QuizBar(Document &document)
    : m_document(document), m_options(new OptionList("option", Qt::Horizontal, 1.12)),
      m_scoreLabel(new Label(Label::Muted)), m_onward(button({}, "quizOnward", this, [&document] {
          document.aside().isOn() ? document.aside().advance() : document.quiz().advance();
      }))
{
    m_scoreLabel->setObjectName("quizScore");
    m_scoreLabel->setWordWrap(false);
    row({m_options, m_scoreLabel, m_onward}, this)->insertStretch(1);
    connect(m_options, &OptionList::picked, this, [&document](int option) {
        if (Quiz *quiz = document.asking())
            quiz->pick(option);
    });
}

void QuizBar::showState()
{
    const Quiz &quiz = *m_document.asking();
    const Aside &aside = m_document.aside();
    m_options->showQuiz(quiz);
    m_scoreLabel->showText(aside.isOn() ? QString() : quiz.score());
    m_onward->setText(quiz.isOpen()     ? Tr::tr("Reveal")
                      : aside.returns() ? Tr::tr("Back to the step")
                      : aside.isOn()    ? Tr::tr("Close the question")
                                        : Tr::tr("Next question"));
}

} // namespace lockstep
