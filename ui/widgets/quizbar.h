#pragma once

#include "ui/document/document.h"

#include <QWidget>

class QPushButton;

namespace lockstep {

class Label;
class OptionList;

/// The options of the question that a document is asking, with the score and the way on.
class QuizBar : public QWidget
{
public:
    explicit QuizBar(Document &document);

    void showState();

private:
    Document &m_document;
    OptionList *m_options;
    Label *m_scoreLabel;
    QPushButton *m_onward;
};

} // namespace lockstep
