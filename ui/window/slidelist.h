#pragma once

#include "ui/document/lessonplayer.h"

class QWidget;

namespace lockstep {

/// Opens the list of slides, to jump to one.
void askWhichSlide(QWidget *parent, LessonPlayer &player);

} // namespace lockstep
