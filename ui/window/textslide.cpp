#include "ui/window/textslide.h"

#include "ui/paint/draw.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fittedlabel.h"
#include "ui/widgets/label.h"
#include "ui/widgets/optionlist.h"

#include <QKeyEvent>

namespace lockstep {
namespace {

constexpr qreal titleScale = 2.4;
constexpr qreal noteScale = 1.55;

} // namespace

TextSlide::TextSlide(LessonPlayer &player)
    : m_player(player), m_title(new FittedLabel(titleScale, 3.4, QFont::Bold)),
      m_note(new FittedLabel(noteScale, 1, QFont::Normal)),
      m_sentence(new FittedLabel(noteScale, 6, QFont::Medium)),
      m_options(new OptionList("choice", Qt::Vertical, 1.35))
{
    setObjectName("textSlide");
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_title->setObjectName("textTitle");
    m_note->setObjectName("textNote");
    m_sentence->setObjectName("textSentence");
    body()->addStretch(2);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_title, m_note, m_sentence, m_options})
        body()->addWidget(widget);
    body()->addStretch(3);
    connect(m_options, &OptionList::picked, &player.textQuiz(), &Quiz::pick);
}

void TextSlide::showState()
{
    const Quiz &quiz = m_player.textQuiz();
    const bool asks = !quiz.question().options.isEmpty();
    m_title->setSentence(m_player.title());
    m_note->setSentence(m_player.note());
    m_note->setVisible(!m_player.note().isEmpty());
    m_sentence->setSentence(quiz.sentence());
    m_sentence->setVisible(asks);
    m_options->showQuiz(quiz);
    m_options->setVisible(asks);
    arrange();
}

bool TextSlide::event(QEvent *event)
{
    if (event->type() == QEvent::Resize || changesTextSize(event))
        arrange();
    return Card::event(event);
}

void TextSlide::keyPressEvent(QKeyEvent *event)
{
    if (event->key() >= Qt::Key_1 && event->key() <= Qt::Key_9)
        m_player.textQuiz().pick(event->key() - Qt::Key_1);
    else
        Card::keyPressEvent(event);
}

void TextSlide::arrange()
{
    const int margin = width() / 16;
    body()->setContentsMargins(margin, em(), margin, em());
    // The note takes the lines that it needs of what the rest leaves, and past that is set smaller.
    const qreal needed =
        QFontMetricsF(textFont(noteScale * em()))
            .boundingRect({0, 0, width() - 2.0 * margin - 4, 0}, Qt::TextWordWrap, m_note->text())
            .height();
    const auto options = qreal(m_player.textQuiz().question().options.size());
    const qreal left = qreal(height()) / em() - 6.5 - (options > 0 ? 6.5 + 2.4 * options : 0);
    m_note->setBoxHeight(std::max(2.0, std::min(needed / em() + 0.6, left)));
}

} // namespace lockstep
