#pragma once

#include "ui/document/lessondocument.h"
#include "ui/document/workspace.h"

#include <QWidget>

namespace lockstep {

/// The dialogs around a lesson's file. Each goes on to @p then unless the user backs out or it
/// fails, and then the open lesson is as it was.
class LessonFiles
{
public:
    using Then = std::function<void()>;

    LessonFiles(LessonDocument &document, Workspace &workspace, QWidget *window)
        : m_document(document), m_workspace(workspace), m_window(window)
    {}

    /// Asks about unsaved work, if there is any.
    void drop(const Then &then);
    /// Reads on the worker. Unsaved slides are asked about, unless they are the @p dropped ones.
    void open(const QString &path, const Then &then, const std::optional<Slides> &dropped = {});
    void save(const Then &then = [] {});
    void saveAs(const Then &then = [] {});

private:
    void saveTo(const QString &path, const Then &then);

    LessonDocument &m_document;
    Workspace &m_workspace;
    QWidget *m_window;
};

} // namespace lockstep
