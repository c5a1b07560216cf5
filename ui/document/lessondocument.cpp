#include "ui/document/lessondocument.h"

#include "solvers/core/text.h"
#include "ui/document/edit.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace lockstep {
namespace {

QString digestOf(const QString &path)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    return file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result().toHex()
                                                                 : QString();
}

} // namespace

void LessonDocument::setCurrent(int index)
{
    set(m_slides, index);
}

void LessonDocument::edit(const Slides &slides, int current, int series)
{
    if (slides == m_slides)
        return;
    m_undo.push(new Edit([this, before = m_slides, at = m_current] { set(before, at); },
                         [this, slides, current] { set(slides, current); }, series));
}

void LessonDocument::reset(const Lesson &lesson, const QString &path)
{
    m_undo.clear();
    m_unknown = lesson.unknown;
    setPath(path);
    set(lesson.slides, 0);
}

bool LessonDocument::hasChangedOnDisk() const
{
    return QFileInfo::exists(m_path) && digestOf(m_path) != m_digest;
}

void LessonDocument::translate(const Slides &from, const Slides &to)
{
    // A lesson with a file of its own is the teacher's, in whatever language they left it.
    if (!m_path.isEmpty())
        return;
    Slides slides = m_slides;
    for (Slide &slide : slides) {
        const auto same = std::ranges::find_if(from, [&](const Slide &other) {
            return other.title == slide.title && other.note == slide.note;
        });
        const Slide words = same == from.end() ? slide : to.value(same - from.begin(), slide);
        if (same != from.end() && same->question == slide.question)
            slide.question = words.question;
        std::tie(slide.title, slide.note) = std::tie(words.title, words.note);
    }
    set(slides, m_current);
}

Status LessonDocument::save(const QString &path)
{
    Status status = checkLimits({m_slides, m_unknown});
    if (status)
        status = writeFile(path, toJson({m_slides, m_unknown}));
    if (status) {
        m_undo.setClean();
        setPath(path);
        emit changed();
    }
    return status;
}

std::function<QJsonObject()> LessonDocument::capture() const
{
    const QJsonObject state{{"path", m_path},
                            {"digest", m_digest},
                            {"current", m_current},
                            {"modified", isModified()},
                            {"recent", QJsonArray::fromStringList(m_recent)}};
    return [state, lesson = Lesson{m_slides, m_unknown}] {
        QJsonObject whole = state;
        whole["text"] = QString::fromUtf8(toJson(lesson));
        return whole;
    };
}

bool LessonDocument::restore(const QJsonObject &state, const QList<Document::Maker> &puzzles)
{
    m_recent = state["recent"].toVariant().toStringList().mid(0, mostRecent);
    const QString path = state["path"].toString();
    const bool modified = state["modified"].toBool();
    // Saved work comes from its file, which may have been changed elsewhere since.
    const auto onDisk = modified || path.isEmpty() ? Result<QString>(Error{}) : readTextFile(path);
    auto slides = onDisk ? readLesson(*onDisk, puzzles) : Result<Lesson>(Error{});
    const bool fromFile = bool(slides);
    if (!fromFile)
        slides = readLesson(state["text"].toString(), puzzles);
    if (!slides)
        return !modified;
    // A file that cannot be read any more is left untouched: the copy has no path.
    reset(*slides, fromFile || modified ? path : QString());
    if (modified) {
        m_digest = state["digest"].toString();
        m_undo.resetClean();
    }
    setCurrent(state["current"].toInt());
    return true;
}

void LessonDocument::set(const Slides &slides, int current)
{
    m_slides = slides;
    m_current = std::min(std::max(current, 0), int(slides.size()) - 1);
    emit changed();
}

void LessonDocument::setPath(const QString &path)
{
    m_path = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    if (path.isEmpty())
        return;
    m_digest = digestOf(m_path);
    m_recent.removeAll(m_path);
    m_recent = (QStringList{m_path} + m_recent).mid(0, mostRecent);
}

} // namespace lockstep
