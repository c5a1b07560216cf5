#include "ui/widgets/pageframe.h"

#include "solvers/core/tr.h"
#include "ui/paint/draw.h"
#include "ui/widgets/bulletincard.h"
#include "ui/widgets/card.h"
#include "ui/widgets/caselist.h"
#include "ui/widgets/checkpanels.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fittedlabel.h"
#include "ui/widgets/label.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/panelcolumn.h"
#include "ui/widgets/quizbar.h"

#include <QEvent>
#include <QStackedLayout>

namespace lockstep {

PageFrame::PageFrame(Document &document)
    : m_document(document), m_left(new PanelColumn), m_panels(new PanelColumn), m_emblem(new Card),
      m_picture(new Card), m_bottom(new Card), m_leftSide(new QWidget), m_controls(new QWidget),
      m_problemArea(column()), m_bars(new QStackedLayout(m_controls)),
      m_transport(new TransportBar(document.timeline(), document.outline().units)),
      m_quiz(new QuizBar(document)), m_answer(new AnswerCard),
      m_narration(new FittedLabel(1.36, 3.1, QFont::Medium)), m_error(new Label(Label::Problem))
{
    auto *fields = new QWidget;
    fields->setLayout(m_problemArea);
    m_problemArea->addWidget(m_error);
    m_error->setObjectName("fieldError");
    m_error->hide();
    m_problem = new FoldPanel("problem", Tr::tr("Problem"), fields);
    m_casePanel = new FoldPanel("cases", {}, new CaseList(document));
    m_left->add(m_casePanel, 0);
    m_left->add(m_problem, 0);
    showCases();

    m_left->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    // The fields get the height that they need, and the emblem what is left.
    m_leftColumn = column({m_emblem, m_left, m_answer}, m_leftSide);
    m_leftColumn->addStretch(1);
    m_emblem->hide();

    auto *play = new QWidget;
    m_playArea = row({}, play);
    addPlayButtons();
    m_bars->addWidget(m_transport);
    m_bars->addWidget(play);
    m_bars->addWidget(m_quiz);
    m_controls->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_narration->setObjectName("narration");

    m_sentenceRow = row({m_narration});
    m_bottom->body()->addLayout(m_sentenceRow);
    m_bottom->body()->addWidget(m_controls);
    m_bottom->body()->setSpacing(0);
    m_bottom->body()->setContentsMargins(14, 4, 10, 5);

    m_picture->body()->setContentsMargins(10, 5, 10, 4);
    m_picture->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_rightColumn = column({m_panels}, m_rightSide);
    m_rightColumn->setStretch(0, 1);
    m_middle = column({m_picture});
    m_middle->setStretch(0, 1);
    m_middle->addStretch();
    QHBoxLayout *top = row({m_leftSide, m_rightSide});
    top->insertLayout(1, m_middle, 1);
    QVBoxLayout *all = column({}, this);
    all->addLayout(top, 1);
    m_strip = new Card;
    m_strip->body()->setContentsMargins(10, 2, 10, 4);
    m_strip->hide();
    all->addWidget(m_strip);
    all->addWidget(m_bottom);
    new NoticeBar(document, *m_picture->body());

    connect(m_panels, &PanelColumn::rearranged, this, &PageFrame::fitColumns);
    connect(m_panels, &PanelColumn::changed, this,
            [this] { m_document.setPanels(m_panels->openNames()); });
    connect(&document, &Document::panelWanted, m_panels, &PanelColumn::reveal);
    connect(&document.book(), &CaseBook::changed, this, &PageFrame::showCases);
    connect(&document.checkup(), &Checkup::found, this, [this] { setFindingNew(true); });
    connect(&document, &Document::edited, this, [this] { setFindingNew(false); });
    connect(&document, &Document::noticeChanged, this, &PageFrame::showCheck);
    connect(m_answer, &QPushButton::clicked, &document, &Document::askForAnswer);
    // The old answer stays for a moment, so that a quick solve does not flicker.
    auto *patience = new QTimer(this);
    patience->setSingleShot(true);
    connect(patience, &QTimer::timeout, this, [this] {
        m_answer->setAnswer({Tone::Plain, Tr::tr("Solving…"), {}});
    });
    connect(document.runners().front(), &SolverRunner::stopped, patience, &QTimer::stop);
    connect(document.runners().front(), &SolverRunner::started, patience, [patience] {
        if (!patience->isActive())
            patience->start(150);
    });
}

void PageFrame::setEmblem(QWidget *emblem)
{
    m_emblem->body()->addWidget(emblem);
    m_emblem->show();
    m_hasEmblem = true;
    m_leftColumn->setStretchFactor(m_emblem, 1);
    delete m_leftColumn->takeAt(m_leftColumn->count() - 1);
}

void PageFrame::setStrip(QWidget *strip)
{
    m_strip->body()->addWidget(strip);
}

void PageFrame::setShowsStrip(bool shown)
{
    m_hasStrip = shown;
    m_strip->setVisible(shown && !m_picture->isHidden());
}

QBoxLayout *PageFrame::pictureArea() const
{
    return m_picture->body();
}

FoldPanel *PageFrame::addPanel(const QString &name, const QString &title, QWidget *content,
                               int stretch)
{
    auto *panel = new FoldPanel(name, title, content);
    m_panels->add(panel, stretch);
    return panel;
}

void PageFrame::narrate(const QString &sentence)
{
    m_narration->setSentence(sentence);
}

void PageFrame::showState()
{
    if (m_panels->openNames() != m_document.panels())
        m_panels->setOpenNames(m_document.panels());
    if (m_mode != m_document.mode() || m_presenting != m_document.isPresenting() ||
        m_asks != bool(m_document.asking()))
        arrange();
    if (m_asks)
        m_quiz->showState();
    showAnswer();
    if (m_mode == Mode::Check)
        m_bulletin->showState();
}

void PageFrame::showAnswer()
{
    const bool hidden = m_document.isAnswerHidden();
    m_transport->setHidesFuture(hidden);
    // Beside a question, “Answer hidden” would seem to be about that.
    m_answer->setVisible(!hidden || !m_document.aside().isOn() || !m_presenting);
    if (m_document.isSolved())
        m_transport->setCounter(m_document.counter());
    if (!m_document.isSolved() && !m_document.runners().front()->isRunning())
        m_answer->setAnswer({Tone::Plain, Tr::tr("Not solved"), Tr::tr("Click to solve again")});
    else if (hidden)
        m_answer->setAnswer({Tone::Plain, Tr::tr("Answer hidden"), Tr::tr("Click to show it")});
    else if (m_document.isSolved())
        m_answer->setAnswer(m_document.answer());
}

void PageFrame::showCheck()
{
    const bool checks = m_document.mode() == Mode::Check;
    if (checks && !m_check) {
        m_check = new CheckPanels(m_document.checkup(), *m_left);
        m_middle->insertWidget(0, m_bulletin = new BulletinCard(m_document));
        connect(&m_document.checkup(), &Checkup::changed, this, &PageFrame::showCheck);
    }
    if (m_check) {
        m_check->showState(checks);
        m_bulletin->setVisible(checks);
    }
    // A lesson's finding comes with no program, and its pictures get the room.
    const Checkup &checkup = m_document.checkup();
    const bool isLesson = checks && checkup.finding() && !checkup.isClass() &&
                          checkup.source().text.isEmpty() && !checkup.isCurrent();
    // A program that does not compile has no case, and the last one's picture would seem to be its.
    const bool isBare = checks && checkup.finding() &&
                        checkup.finding()->verdict == check::Verdict::DoesNotCompile &&
                        (isLesson || m_isFindingNew) && m_document.notice().text.isEmpty();
    if (m_picture->isHidden() != isBare) {
        // Qt would pass the focus on to a button, or to the program, where a pasted case would
        // land.
        QWidget *focus = window()->focusWidget();
        m_picture->setVisible(!isBare);
        if (m_picture->isAncestorOf(focus))
            focus->setFocus();
        m_bottom->setVisible(!isBare);
        m_middle->setStretch(m_middle->count() - 1, isBare);
        setShowsStrip(m_hasStrip);
        fitColumns();
    }
    m_leftSide->setVisible(m_mode != Mode::Compare && !isLesson &&
                           (!m_presenting || !m_emblem->isHidden()));
}

void PageFrame::setFindingNew(bool isNew)
{
    if (std::exchange(m_isFindingNew, isNew) != isNew)
        showCheck();
}

void PageFrame::addPlayButtons()
{
    QUndoStack *history = &m_document.undoStack();
    QPushButton *undo = button(Tr::tr("Undo"), "undo", history, &QUndoStack::undo);
    QPushButton *redo = button(Tr::tr("Redo"), "redo", history, &QUndoStack::redo);
    undo->setEnabled(history->canUndo());
    redo->setEnabled(history->canRedo());
    connect(history, &QUndoStack::canUndoChanged, undo, &QWidget::setEnabled);
    connect(history, &QUndoStack::canRedoChanged, redo, &QWidget::setEnabled);
    for (QPushButton *made :
         {undo, redo, button(Tr::tr("Restart"), "restart", &m_document, &Document::restart),
          button(Tr::tr("Hint"), "hint", &m_document, &Document::hint)})
        m_playArea->addWidget(made);
}

void PageFrame::showError(const QString &error, QWidget *field)
{
    if (field)
        m_problemArea->removeWidget(m_error);
    for (int index = 0; field && index < m_problemArea->count(); ++index) {
        QLayoutItem *item = m_problemArea->itemAt(index);
        if (item->widget() == field || (item->layout() && item->layout()->indexOf(field) >= 0))
            m_problemArea->insertWidget(index + 1, m_error);
    }
    m_error->showText(error);
}

void PageFrame::showCases()
{
    const Cases &cases = m_document.cases();
    m_casePanel->setTitle(Tr::tr("%Ln case(s)", nullptr, int(cases.count)));
    m_left->setApplies(m_casePanel, cases.count > 1);
    m_casePanel->setOpen(true);
}

void PageFrame::arrange()
{
    const Mode mode = m_document.mode();
    const bool presenting = m_document.isPresenting();
    // Two searches side by side need the left column's room, so the problem joins the panels.
    const bool compares = mode == Mode::Compare;
    const bool checks = mode == Mode::Check;
    const std::optional<Mode> before = std::exchange(m_mode, mode);
    if ((before == Mode::Compare) != compares)
        (compares ? m_rightColumn : m_leftColumn)->insertWidget(compares ? 0 : 1, m_left);
    if ((before == Mode::Compare || before == Mode::Check) != (compares || checks))
        m_problem->setOpen(!compares && !checks);
    m_emblem->setVisible(m_hasEmblem && !checks);
    m_leftColumn->setStretchFactor(m_left, checks ? 1000 : 0);
    m_asks = m_document.asking();
    m_bars->setCurrentIndex(m_asks ? 2 : mode == Mode::Play ? 1 : 0);
    m_controls->setVisible(!presenting || mode == Mode::Play || m_asks);
    m_presenting = presenting;
    m_panels->setHidesFolded(presenting);
    m_left->setVisible(!presenting);
    const bool isCompact = presenting || compares || checks;
    m_answer->setCompact(isCompact);
    if (QBoxLayout *home = isCompact ? m_sentenceRow : m_leftColumn; home->indexOf(m_answer) < 0)
        home->insertWidget(isCompact ? 1 : 2, m_answer);
    showCheck();
    orderTabs(*this);
    fitColumns();
}

bool PageFrame::event(QEvent *event)
{
    if (event->type() == QEvent::Resize || changesTextSize(event))
        fitColumns();
    return QWidget::event(event);
}

void PageFrame::fitColumns()
{
    const auto fit = [this](qreal share, int least, int most) {
        return std::min(std::clamp(int(share * width()), least * em(), most * em()),
                        int(std::max(0.3, share) * width()));
    };
    m_leftSide->setFixedWidth(m_presenting            ? fit(0.14, 9, 14)
                              : m_picture->isHidden() ? fit(0.5, 20, 60)
                              : m_mode == Mode::Check ? fit(0.3, 20, 38)
                                                      : fit(0.205, 16, 24));
    // Program text cannot wrap, so it gets more room where that can be spared.
    const bool wide = m_panels->openNames().contains(u"code") && m_mode == Mode::Watch;
    m_rightSide->setFixedWidth(fit(wide           ? (m_presenting ? 0.33 : 0.3)
                                   : m_presenting ? 0.22
                                                  : 0.245,
                                   m_presenting ? 15 : 18, 29));
    m_rightSide->setVisible(m_panels->showsAny() && !m_picture->isHidden());
}

} // namespace lockstep
