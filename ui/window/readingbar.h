#pragma once

#include "ui/document/lessonplayer.h"

#include <QWidget>

namespace lockstep {

/// The way through a lesson that is being read.
class ReadingBar : public QWidget
{
    Q_OBJECT

public:
    ReadingBar(LessonPlayer &player, const Workspace &workspace);

signals:
    void listWanted();
    void editorWanted();
    void presentWanted();
    void closeWanted();
};

} // namespace lockstep
