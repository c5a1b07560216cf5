#include "ui/shell/pageframe.h"

#include "solvers/core/tr.h"
#include "ui/shell/caselist.h"
#include "ui/shell/panelcolumn.h"
#include "ui/shell/quizbar.h"
#include "ui/widgets/card.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/draw.h"
#include "ui/widgets/label.h"
#include "ui/widgets/notice.h"

#include <QEvent>
#include <QStackedLayout>

namespace lockstep {

PageFrame::PageFrame(Timeline &timeline, const QList<UnitName> &units, QWidget *parent)
    : QWidget(parent), m_left(new PanelColumn), m_panels(new PanelColumn), m_emblem(new Card),
      m_picture(new Card), m_leftSide(new QWidget), m_controls(new QWidget),
      m_problemArea(column()), m_bars(new QStackedLayout(m_controls)),
      m_transport(new TransportBar(timeline, units)), m_quiz(new QuizBar(timeline)),
      m_notice(new Notice(m_picture)), m_answer(new AnswerCard), m_cases(new CaseList),
      m_narration(new FittedLabel(1.36, 3.1, QFont::Medium)), m_error(new Label(Label::Problem))
{
    auto *fields = new QWidget;
    fields->setLayout(m_problemArea);
    m_problemArea->addWidget(m_error);
    m_error->setObjectName("fieldError");
    m_error->hide();
    m_problem = new FoldPanel("problem", Tr::tr("Problem"), fields);
    m_casePanel = new FoldPanel("cases", {}, m_cases);
    m_left->add(m_casePanel, 0);
    m_left->add(m_problem, 0);
    m_left->setApplies(m_casePanel, false);
    m_left->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    // The fields get the height that they need, and the emblem what is left.
    m_leftColumn = column({m_emblem, m_left, m_answer}, m_leftSide);
    m_leftColumn->addStretch(1);
    m_emblem->hide();

    auto *play = new QWidget;
    m_playArea = row({}, play);
    m_bars->addWidget(m_transport);
    m_bars->addWidget(play);
    m_bars->addWidget(m_quiz);
    m_controls->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_narration->setObjectName("narration");
    auto *bottom = new Card;
    m_sentenceRow = row({m_narration});
    bottom->body()->addLayout(m_sentenceRow);
    bottom->body()->addWidget(m_controls);
    bottom->body()->setSpacing(0);
    bottom->body()->setContentsMargins(14, 4, 10, 5);

    m_picture->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QHBoxLayout *top = row({m_leftSide, m_picture, m_panels});
    top->setStretch(1, 1);
    QVBoxLayout *all = column({}, this);
    all->addLayout(top, 1);
    all->addWidget(bottom);
    connect(m_panels, &PanelColumn::rearranged, this, &PageFrame::fitColumns);
}

void PageFrame::setEmblem(QWidget *emblem)
{
    m_emblem->body()->addWidget(emblem);
    m_emblem->show();
    m_leftColumn->setStretchFactor(m_emblem, 1);
    delete m_leftColumn->takeAt(m_leftColumn->count() - 1);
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

QString PageFrame::sentence() const
{
    return m_narration->text();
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

void PageFrame::showCases(const Cases &cases)
{
    m_cases->setCases(cases);
    m_casePanel->setTitle(Tr::tr("%Ln case(s)", nullptr, int(cases.count)));
    m_left->setApplies(m_casePanel, cases.count > 1);
    m_casePanel->setOpen(true);
}

void PageFrame::arrangeFor(Mode mode, bool presenting)
{
    m_mode = mode;
    m_bars->setCurrentIndex(mode == Mode::Play ? 1 : mode == Mode::Quiz ? 2 : 0);
    m_controls->setVisible(!presenting || mode == Mode::Play || mode == Mode::Quiz);
    if (std::exchange(m_presenting, presenting) != presenting) {
        m_panels->setHidesFolded(presenting);
        m_left->setVisible(!presenting);
        m_answer->setCompact(presenting);
        (presenting ? m_sentenceRow : m_leftColumn)->insertWidget(presenting ? 1 : 2, m_answer);
    }
    // Two searches side by side need the emblem's room when there is no problem beside it.
    m_leftSide->setVisible(!presenting || (!m_emblem->isHidden() && mode != Mode::Compare));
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
    m_leftSide->setFixedWidth(m_presenting ? fit(0.17, 9, 14) : fit(0.205, 16, 24));
    // Program text cannot wrap, so it gets more room where that can be spared.
    const bool wide = m_panels->openNames().contains(u"code") && m_mode == Mode::Watch;
    m_panels->setFixedWidth(fit(wide ? (m_presenting ? 0.35 : 0.3) : 0.245, 18, 29));
    m_panels->setVisible(m_panels->showsAny());
}

} // namespace lockstep
