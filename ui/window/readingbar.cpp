#include "ui/window/readingbar.h"

#include "solvers/core/tr.h"
#include "ui/widgets/controls.h"

namespace lockstep {

ReadingBar::ReadingBar(LessonPlayer &player, const Workspace &workspace)
{
    QPushButton *back =
        button(Tr::tr("Back"), "lessonBack", &player, [&player] { player.press(-1); });
    QPushButton *next =
        button(Tr::tr("Next"), "lessonNext", &player, [&player] { player.press(1); });
    QHBoxLayout *layout =
        row({button(Tr::tr("Slides"), "lessonSlides", this, &ReadingBar::listWanted),
             button(Tr::tr("Present"), "lessonPresent", this, &ReadingBar::presentWanted),
             button(Tr::tr("Edit the lesson"), "lessonEdit", this, &ReadingBar::editorWanted),
             button(Tr::tr("Close the lesson"), "lessonClose", this, &ReadingBar::closeWanted),
             back, next},
            this);
    layout->insertStretch(4, 3);
    layout->setStretchFactor(back, 1);
    layout->setStretchFactor(next, 1);
    const auto follow = [=, &player, &workspace] {
        if (!workspace.isReading())
            return;
        back->setEnabled(player.canPress(-1));
        next->setEnabled(player.canPress(1));
    };
    connect(&player, &LessonPlayer::changed, this, follow);
    connect(&workspace, &Workspace::changed, this, follow);
    follow();
}

} // namespace lockstep
