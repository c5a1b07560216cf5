#pragma once

#include "ui/document/lessonplayer.h"
#include "ui/widgets/card.h"

namespace lockstep {

class FittedLabel;
class OptionList;

/// A slide of words alone, with its question if it has one.
class TextSlide : public Card
{
public:
    explicit TextSlide(LessonPlayer &player);

    void showState();

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void arrange();

    LessonPlayer &m_player;
    FittedLabel *m_title;
    FittedLabel *m_note;
    FittedLabel *m_sentence;
    OptionList *m_options;
};

} // namespace lockstep
