#include "ui/window/lessonfiles.h"

#include "solvers/core/text.h"
#include "solvers/core/tr.h"
#include "ui/document/savedstate.h"
#include "ui/window/dialogs.h"

#include <QFileInfo>

namespace lockstep {
namespace {

QString reportOn(const QStringList &doubts)
{
    constexpr int most = 8;
    QStringList lines{Tr::tr("The lesson is open, but %Ln thing(s) in it could not be understood. "
                             "Slides show the default instead, and saving keeps what is written.",
                             nullptr, int(doubts.size())),
                      {}};
    lines += doubts.mid(0, most);
    if (doubts.size() > most)
        lines.append(QStringLiteral("…"));
    return lines.join(u'\n');
}

} // namespace

void LessonFiles::drop(const Then &then)
{
    if (!m_document.isModified())
        return then();
    ask(m_window, Tr::tr("Unsaved lesson"), Tr::tr("Save the changes to the lesson?"),
        {{QMessageBox::Save, [=, this] { save(then); }},
         {QMessageBox::Discard, then},
         {QMessageBox::Cancel}});
}

void LessonFiles::open(const QString &path, const Then &then, const std::optional<Slides> &dropped)
{
    m_workspace.reader().run(
        [path, puzzles = m_workspace.makers()](const Progress &) {
            const auto text = readTextFile(path);
            return std::optional(text ? readLesson(*text, puzzles) : text.error());
        },
        [=, this](const Result<Lesson> &lesson) {
            if (!lesson)
                return showFailure(m_window, lesson.error().message);
            // It is read again after the question, since the changes may be saved to this very
            // file.
            if (m_document.isModified() && m_document.slides() != dropped)
                return drop([=, this] { open(path, then, m_document.slides()); });
            m_document.reset(*lesson, path.startsWith(u":/") ? QString() : path);
            then();
            if (!lesson->doubts.isEmpty())
                showFailure(m_window, reportOn(lesson->doubts));
        });
}

void LessonFiles::save(const Then &then)
{
    const QString path = m_document.path();
    if (path.isEmpty())
        return saveAs(then);
    if (!m_document.hasChangedOnDisk())
        return saveTo(path, then);
    const QString other = unusedPath(path);
    ask(m_window, Tr::tr("Save the lesson"),
        Tr::tr("“%1” has changed on disk since you opened it. Keeping both saves yours as “%2”.")
            .arg(QFileInfo(path).fileName(), QFileInfo(other).fileName()),
        {{QMessageBox::Save, [=, this] { saveTo(unusedPath(path), then); }, Tr::tr("Keep both")},
         {QMessageBox::Discard, [=, this] { saveTo(path, then); }, Tr::tr("Replace it")},
         {QMessageBox::Cancel}});
}

void LessonFiles::saveAs(const Then &then)
{
    askWhereToSave(m_window, Tr::tr("Save the lesson"), m_document.path(),
                   {Tr::tr("Lessons (*.lockstep)")},
                   [=, this](const QString &path) { saveTo(path, then); });
}

void LessonFiles::saveTo(const QString &path, const Then &then)
{
    const Status status = m_document.save(path);
    status ? then() : showFailure(m_window, status.error().message);
}

} // namespace lockstep
