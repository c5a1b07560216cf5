#include "ui/lessons/lessonfiles.h"

#include "solvers/core/text.h"
#include "solvers/core/tr.h"
#include "ui/shell/dialogs.h"
#include "ui/shell/preferences.h"

#include <QMessageBox>

namespace lockstep {

bool LessonFiles::mayDrop()
{
    if (!m_document.isModified())
        return true;
    const auto choice = QMessageBox::question(
        m_window, Tr::tr("Unsaved lesson"), Tr::tr("Save the changes to the lesson?"),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return choice == QMessageBox::Discard || (choice == QMessageBox::Save && save());
}

bool LessonFiles::open(const QString &path, const QList<Puzzle> &puzzles)
{
    const auto read = [&] {
        const auto text = readTextFile(path);
        return text ? readLesson(*text, puzzles) : text.error();
    };
    auto lesson = read();
    if (lesson && m_document.isModified()) {
        if (!mayDrop())
            return false;
        lesson = read(); // The changes may just have been saved to this very file.
    }
    if (!lesson) {
        showFailure(m_window, lesson.error().message);
        return false;
    }
    m_document.reset(*lesson, path.startsWith(u":/") ? QString() : path);
    return true;
}

bool LessonFiles::save()
{
    return m_document.path().isEmpty() ? saveAs() : saveTo(m_document.path());
}

bool LessonFiles::saveAs()
{
    const QString path = askWhereToSave(m_window, Tr::tr("Save the lesson"), m_document.path(),
                                        {Tr::tr("Lessons (*.lockstep)")});
    return !path.isEmpty() && saveTo(path);
}

QString LessonFiles::builtInPath(const QString &puzzleId)
{
    return QStringLiteral(":/lessons/%1.%2.lockstep").arg(puzzleId, currentLanguage());
}

bool LessonFiles::saveTo(const QString &path)
{
    const Status status = m_document.save(path);
    if (!status)
        showFailure(m_window, status.error().message);
    return bool(status);
}

} // namespace lockstep
