#pragma once

#include "ui/jigsaw/model/jigsawdocument.h"
#include "ui/jigsaw/view/glide.h"
#include "ui/jigsaw/view/matinput.h"
#include "ui/widgets/page.h"

class QCheckBox;

namespace lockstep::jigsaw {

class Pictures;
class SidePanels;

class JigsawPage : public Page
{
public:
    explicit JigsawPage(JigsawDocument &document);

    QWidget &mainView() const override;
    bool abortGesture() override;

private:
    void showAttempt() override;
    void refresh() override;
    QString caption() const override;
    bool playKey(const QKeyEvent &event) override;
    void addProblemField();
    void addPuzzleControls();
    void addPlayControls();
    void nameUnits();

    JigsawDocument &m_document;
    Motion m_motion = Motion::Settle;
    Pictures *m_pictures;
    MatInput m_input; ///< It must go before its view, which still sends events as it is destroyed.
    SidePanels *m_panels;
    Field *m_pieces = nullptr;
    Label *m_lookAlikes = nullptr;
    QCheckBox *m_edits = nullptr;
    QWidget *m_sizeButtons = nullptr;
    QCheckBox *m_showsFits = nullptr;
    QPushButton *m_next = nullptr;
};

} // namespace lockstep::jigsaw
