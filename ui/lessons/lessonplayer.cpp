#include "ui/lessons/lessonplayer.h"

#include "solvers/core/tr.h"

namespace lockstep {

LessonPlayer::LessonPlayer(LessonDocument &document, Workspace &workspace, QObject *parent)
    : QObject(parent), m_document(document), m_workspace(workspace)
{
    connect(&workspace, &Workspace::settled, this, &LessonPlayer::drain, Qt::QueuedConnection);
    connect(&document, &LessonDocument::changed, this, &LessonPlayer::showBanner);
}

void LessonPlayer::setActive(bool active)
{
    m_active = active;
    showBanner();
}

void LessonPlayer::showSlide(int index, bool atItsEnd)
{
    if (index < 0 || index >= m_document.slides().size())
        return;
    m_document.setCurrent(index);
    Slide slide = m_document.slides()[index];
    if (atItsEnd && !slide.until.isEmpty())
        slide.moment["position"] = slide.until;
    m_workspace.showMoment(slide.moment);
}

void LessonPlayer::press(int direction)
{
    m_presses.append(direction);
    drain();
}

void LessonPlayer::drain()
{
    while (!m_presses.isEmpty() && !m_workspace.isBusy())
        step(m_presses.takeFirst());
}

void LessonPlayer::step(int direction)
{
    Page &page = m_workspace.page();
    if (isActive()) {
        if (!stepWithinSlide(direction))
            showSlide(m_document.current() + direction, direction < 0);
    } else if (page.isWatching()) {
        page.timeline().pageBy(direction);
    } else if (page.mode() == Mode::Quiz && direction > 0) {
        page.frame().quiz().advance();
    }
}

bool LessonPlayer::stepWithinSlide(int direction)
{
    Page &page = m_workspace.page();
    const Slide &slide = m_document.slides()[m_document.current()];
    if (!page.isSolved() || slide.moment["puzzle"].toString() != page.puzzle().id)
        return false;
    if (page.mode() == Mode::Quiz && !page.frame().quiz().question().options.isEmpty()) {
        const bool open = page.frame().quiz().isOpen();
        if (direction > 0 && open)
            page.frame().quiz().advance();
        else if (direction < 0 && !open)
            showSlide(m_document.current());
        return (direction > 0) == open;
    }
    if (!page.isWatching() || slide.until.isEmpty())
        return false;
    Timeline &timeline = page.timeline();
    const Track &track = timeline.track();
    const Step limit = track.snap(
        page.positionFromJson(direction > 0 ? slide.until : slide.moment["position"].toObject()));
    if ((limit - timeline.position()) * direction <= 0)
        return false;
    const Step next = track.stopBeyond(timeline.position(), direction, timeline.unit());
    timeline.seek(direction > 0 ? std::min(next, limit) : std::max(next, limit));
    return true;
}

void LessonPlayer::showBanner()
{
    if (!isActive())
        return m_workspace.setBanner({}, {});
    const Slide &slide = m_document.slides()[m_document.current()];
    // A box of two lines has no use for more, and fitting megabytes would stall.
    m_workspace.setBanner(Tr::tr("%1/%2  %3")
                              .arg(QString::number(m_document.current() + 1),
                                   QString::number(m_document.slides().size()),
                                   slide.title.left(300)),
                          slide.note.left(2000));
}

} // namespace lockstep
