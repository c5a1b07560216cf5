#include "ui/document/lessonplayer.h"

#include "solvers/core/tr.h"

namespace lockstep {

std::optional<Step> stopOnSlide(const Slide &slide, const Document &document, Step from,
                                int direction)
{
    if (!document.isWatching() || slide.until.isEmpty())
        return std::nullopt;
    const Track &track = document.timeline().track();
    const Step limit = track.snap(document.positionFromJson(
        direction > 0 ? slide.until : slide.moment["position"].toObject()));
    if ((limit - from) * direction <= 0)
        return std::nullopt;
    const Step next = track.stopBeyond(from, direction, document.timeline().unit());
    return direction > 0 ? std::min(next, limit) : std::max(next, limit);
}

LessonPlayer::LessonPlayer(LessonDocument &lesson, Workspace &workspace)
    : m_lesson(lesson), m_workspace(workspace),
      m_textQuiz(m_noRun, [this](int) { return slide().asks().value_or(Question()); })
{
    connect(&workspace, &Workspace::settled, this, &LessonPlayer::drain, Qt::QueuedConnection);
    connect(&lesson, &LessonDocument::changed, this, &LessonPlayer::followLesson);
    connect(&m_textQuiz, &Quiz::changed, this, &LessonPlayer::changed);
    connect(&workspace, &Workspace::pageWanted, this, [this] {
        m_pending.reset();
        if (!std::exchange(m_pageWanted, true))
            emit changed();
    });
    for (const Document *document : workspace.documents()) {
        connect(document, &Document::returned, this, &LessonPlayer::returnTo);
        connect(document->runners().front(), &SolverRunner::finished, this,
                &LessonPlayer::putQuestion);
    }
}

void LessonPlayer::setOn(bool on)
{
    if (std::exchange(m_on, on) && !on)
        m_workspace.document().aside().end();
    emit changed();
}

void LessonPlayer::showSlide(int index, bool atItsEnd)
{
    if (index < 0 || index >= m_lesson.slides().size())
        return;
    m_asked.reset();
    m_pending.reset();
    m_lesson.setCurrent(index);
    const Slide shown = slide();
    if (shown.isText()) {
        m_workspace.document().timeline().setPlaying(false);
        if (atItsEnd && m_textQuiz.isOpen())
            m_textQuiz.advance();
    } else {
        m_workspace.showMoment(shown.moment, atItsEnd && !shown.until.isEmpty()
                                                 ? std::optional(shown.until)
                                                 : std::nullopt);
        m_pending = atItsEnd;
    }
    emit slideShown();
}

void LessonPlayer::askAgain()
{
    followLesson();
    if (isActive() && m_workspace.document().poses(slide().moment)) {
        m_pending = false;
        putQuestion();
    }
}

void LessonPlayer::press(int direction)
{
    m_presses.append(direction);
    drain();
}

bool LessonPlayer::canPress(int direction)
{
    const int next = m_lesson.current() + direction;
    return isActive() &&
           ((next >= 0 && next < m_lesson.slides().size()) || moveWithinSlide(direction));
}

void LessonPlayer::followLesson()
{
    m_pageWanted = false;
    const Slide current = m_lesson.slides().value(m_lesson.current());
    const std::pair asked(m_lesson.current(), current.question);
    if (std::exchange(m_asked, asked) != asked) {
        const bool asksInText = current.isText() && !current.question.isEmpty();
        m_textQuiz.start(asksInText ? std::optional<size_t>(0) : std::nullopt);
        // A question on the page must not outlive its slide.
        if (Aside &aside = m_workspace.document().aside(); !aside.returns())
            aside.drop();
    }
    emit changed();
}

void LessonPlayer::putQuestion()
{
    Document &document = m_workspace.document();
    if (!m_pending || !document.isSolved())
        return;
    const bool reveals = *std::exchange(m_pending, std::nullopt);
    auto question = isActive() && document.mode() != Mode::Quiz ? slide().asks() : std::nullopt;
    if (!question)
        return;
    question->askedAt = document.positionFromJson(slide().moment["position"].toObject());
    question->revealedAt =
        slide().until.isEmpty() ? question->askedAt : document.positionFromJson(slide().until);
    document.aside().put(*question, false);
    if (reveals)
        document.aside().advance();
}

void LessonPlayer::returnTo(const QJsonObject &moment)
{
    const Slides &slides = m_lesson.slides();
    const auto found = std::ranges::find(slides, moment, &Slide::moment);
    if (!moment.isEmpty() && found != slides.end() && slide().moment != moment)
        m_lesson.setCurrent(int(found - slides.begin()));
}

void LessonPlayer::drain()
{
    while (!m_presses.isEmpty() && !m_workspace.isBusy())
        step(m_presses.takeFirst());
}

void LessonPlayer::step(int direction)
{
    Document &document = m_workspace.document();
    if (document.aside().returns() && !showsText()) {
        if (direction > 0)
            document.aside().advance();
        else
            document.aside().end();
    } else if (isActive()) {
        if (const Move move = moveWithinSlide(direction))
            move();
        else
            showSlide(m_lesson.current() + direction, direction < 0);
    } else if (document.isWatching()) {
        document.timeline().pageBy(direction);
    } else if (document.mode() == Mode::Quiz && direction > 0) {
        document.quiz().advance();
    }
}

LessonPlayer::Move LessonPlayer::moveWithinSlide(int direction)
{
    Document &document = m_workspace.document();
    if (!showsText() &&
        (!document.isSolved() || slide().moment["puzzle"].toString() != document.id()))
        return {};
    if (Quiz *quiz = showsText() ? &m_textQuiz : document.asking();
        quiz && !quiz->question().options.isEmpty()) {
        if ((direction > 0) != quiz->isOpen())
            return {};
        return [this, quiz] { quiz->isOpen() ? quiz->advance() : showSlide(m_lesson.current()); };
    }
    const auto stop = stopOnSlide(slide(), document, document.timeline().position(), direction);
    return stop ? Move([&document, stop] { document.timeline().seek(*stop); }) : Move();
}

QString LessonPlayer::title() const
{
    if (!isActive())
        return {};
    return Tr::tr("%1/%2  %3")
        .arg(QString::number(m_lesson.current() + 1), QString::number(m_lesson.slides().size()),
             slide().shownTitle());
}

QString LessonPlayer::note() const
{
    return isActive() ? slide().shownNote() : QString();
}

} // namespace lockstep
