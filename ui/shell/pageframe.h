#pragma once

#include "ui/playback/transportbar.h"
#include "ui/widgets/answercard.h"

class QBoxLayout;
class QStackedLayout;

namespace lockstep {

class Card;
class CaseList;
class FittedLabel;
class Label;
class Notice;
class FoldPanel;
class PanelColumn;
class QuizBar;
struct Cases;

enum class Mode { Watch, Compare, Play, Quiz };

/// The layout that every puzzle fills: the problem on the left, the picture in the middle, panels
/// on the right, and one sentence with the mode's controls below.
class PageFrame : public QWidget
{
    Q_OBJECT

public:
    PageFrame(Timeline &timeline, const QList<UnitName> &units, QWidget *parent = nullptr);

    /// A second, smaller picture above the problem. It stays while presenting.
    void setEmblem(QWidget *emblem);
    QBoxLayout *problemArea() const { return m_problemArea; }
    QBoxLayout *pictureArea() const;
    /// Play mode's buttons.
    QBoxLayout *playArea() const { return m_playArea; }
    PanelColumn &panels() const { return *m_panels; }
    FoldPanel *addPanel(const QString &name, const QString &title, QWidget *content,
                        int stretch = 0);

    TransportBar &transport() const { return *m_transport; }
    QuizBar &quiz() const { return *m_quiz; }
    Notice &notice() const { return *m_notice; }
    AnswerCard &answer() const { return *m_answer; }
    CaseList &cases() const { return *m_cases; }

    void narrate(const QString &sentence);
    QString sentence() const;
    /// Shows @p error just below @p field.
    void showError(const QString &error, QWidget *field);
    /// Shows the chooser if there are several cases.
    void showCases(const Cases &cases);
    void arrangeFor(Mode mode, bool presenting);

protected:
    bool event(QEvent *event) override;

private:
    void fitColumns();

    PanelColumn *m_left;
    PanelColumn *m_panels;
    Card *m_emblem;
    Card *m_picture;
    FoldPanel *m_problem;
    FoldPanel *m_casePanel;
    QWidget *m_leftSide;
    QWidget *m_controls;
    QBoxLayout *m_problemArea;
    QBoxLayout *m_leftColumn;
    QBoxLayout *m_playArea;
    QBoxLayout *m_sentenceRow;
    QStackedLayout *m_bars;
    TransportBar *m_transport;
    QuizBar *m_quiz;
    Notice *m_notice;
    AnswerCard *m_answer;
    CaseList *m_cases;
    FittedLabel *m_narration;
    Label *m_error;
    Mode m_mode = Mode::Watch;
    bool m_presenting = false;
};

} // namespace lockstep
