#pragma once

#include "ui/widgets/answercard.h"
#include "ui/widgets/transportbar.h"

class QBoxLayout;
class QStackedLayout;

namespace lockstep {

class BulletinCard;
class Card;
class CheckPanels;

class FittedLabel;
class Label;

class FoldPanel;
class PanelColumn;
class QuizBar;

/// The layout that every puzzle fills: the problem on the left, the picture in the middle, panels
/// on the right, and one sentence with the mode's controls below.
class PageFrame : public QWidget
{
    Q_OBJECT

public:
    explicit PageFrame(Document &document);

    /// A second, smaller picture above the problem. It stays while presenting.
    void setEmblem(QWidget *emblem);
    /// A low picture across the whole page, above the sentence.
    void setStrip(QWidget *strip);
    void setShowsStrip(bool shown);
    QBoxLayout *problemArea() const { return m_problemArea; }
    QBoxLayout *pictureArea() const;
    /// Play mode's buttons.
    QBoxLayout *playArea() const { return m_playArea; }
    PanelColumn &leftPanels() const { return *m_left; }
    PanelColumn &panels() const { return *m_panels; }
    FoldPanel *addPanel(const QString &name, const QString &title, QWidget *content,
                        int stretch = 0);

    /// Shows what all documents have.
    void showState();
    void narrate(const QString &sentence);

    /// Shows @p error just below @p field.
    void showError(const QString &error, QWidget *field);

protected:
    bool event(QEvent *event) override;

private:
    void addPlayButtons();
    void showCases();
    void showAnswer();
    void showCheck();
    void setFindingNew(bool isNew);
    void arrange();
    void fitColumns();

    Document &m_document;
    PanelColumn *m_left;
    PanelColumn *m_panels;
    Card *m_emblem;
    Card *m_picture;
    Card *m_bottom;
    Card *m_strip = nullptr;
    FoldPanel *m_problem;
    FoldPanel *m_casePanel;
    QWidget *m_leftSide;
    QWidget *m_rightSide = new QWidget;
    QWidget *m_controls;
    QBoxLayout *m_problemArea;
    QBoxLayout *m_leftColumn;
    QBoxLayout *m_rightColumn = nullptr;
    QBoxLayout *m_playArea;
    QBoxLayout *m_sentenceRow;
    QStackedLayout *m_bars;
    TransportBar *m_transport;
    QuizBar *m_quiz;

    AnswerCard *m_answer;
    QBoxLayout *m_middle = nullptr;
    BulletinCard *m_bulletin = nullptr; ///< These two are made when they are first wanted.
    CheckPanels *m_check = nullptr;
    bool m_hasEmblem = false;
    bool m_hasStrip = false;
    bool m_isFindingNew = false; ///< No other problem has been opened since.

    FittedLabel *m_narration;
    Label *m_error;
    std::optional<Mode> m_mode;
    bool m_presenting = false;
    bool m_asks = false;
};

} // namespace lockstep
