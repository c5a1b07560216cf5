#pragma once

#include "ui/document/document.h"

namespace lockstep {

/// Of a list whose members have a `makeDocument`.
QList<Document::Maker> makersOf(const auto &puzzles)
{
    QList<Document::Maker> makers;
    for (const auto &puzzle : puzzles)
        makers.append(puzzle.makeDocument);
    return makers;
}

/// A document for each puzzle, of which one is shown, and the ways in which a problem reaches them.
class Workspace : public QObject
{
    Q_OBJECT

public:
    explicit Workspace(const QList<Document::Maker> &makers);

    const QList<Document::Maker> &makers() const { return m_makers; }
    const QList<Document *> &documents() const { return m_documents; }
    int current() const { return m_current; }
    Document &document() const { return *m_documents[m_current]; }
    int indexOf(const QString &puzzleId) const;
    /// A document is solved when it is first shown.
    void showPuzzle(int index);
    /// Switches to the moment's puzzle and restores it there.
    void showMoment(const QJsonObject &moment, const std::optional<QJsonObject> &position = {});
    /// The state as it is now, to be written out on any thread.
    std::function<QJsonObject()> capture() const;
    /// @p state is what capture() gave, or empty. Returns false if part of it cannot be read.
    bool restore(const QJsonObject &state);
    /// After a change of language.
    void retranslate() { std::ranges::for_each(m_documents, &Document::retranslate); }
    void setPresenting(bool presenting);
    bool isPresenting() const { return m_presenting; }
    /// Pages look as they do while presenting, but inside the window.
    void setReading(bool reading);
    bool isReading() const { return m_reading; }
    /// Lets a click edit the problem while presenting, until the presentation ends.
    void setUnlocked(bool unlocked);
    bool isUnlocked() const { return m_unlocked; }

    /// Reads @p text on the worker. If it is bad, the document keeps its problem and says why. A
    /// program goes to the Check mode, with the @p path that it came from.
    void openText(const QString &text, const QString &path = {});
    /// Gives a file or a folder to the Check mode.
    void openProgram(const QString &path);
    void openExample(int index);
    void openNewPuzzle(Difficulty difficulty);
    void complain(const QString &message) { document().post({Tone::Forbidden, message}); }
    /// Reads what is being opened. Opening something else replaces its job.
    SolverRunner &reader() { return m_reader; }
    bool isBusy() const;
    /// What to watch for, if the problem is one of the examples.
    QString advice() const;

signals:
    /// Something that capture() takes, or that the menus show, may have changed.
    void changed();
    void switched();
    /// A page or a problem has been asked for.
    void pageWanted();
    /// The user is opening something of their own.
    void opening();
    void working(lockstep::SolverRunner *runner);
    void settled();

private:
    void handOver(const QString &puzzleId, const std::function<QString()> &make,
                  const QString &why);

    QList<Document::Maker> m_makers;
    QList<Document *> m_documents;
    int m_current = 0;
    bool m_presenting = false;
    bool m_reading = false;
    bool m_unlocked = false;
    SolverRunner m_reader;
};

} // namespace lockstep
