#include "ui/jigsaw/view/jigsawpage.h"

#include "solvers/core/tr.h"
#include "solvers/jigsaw/reader.h"
#include "ui/jigsaw/model/playnarration.h"
#include "ui/jigsaw/view/pictures.h"
#include "ui/jigsaw/view/sidepanels.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fittedlabel.h"
#include "ui/widgets/label.h"

#include <QAction>
#include <QCheckBox>
#include <QScopedValueRollback>

namespace lockstep::jigsaw {

JigsawPage::JigsawPage(JigsawDocument &document)
    : Page(document), m_document(document), m_pictures(new Pictures(document)),
      m_input(m_pictures->mat(), document), m_panels(new SidePanels(frame(), document))
{
    frame().pictureArea()->addWidget(m_pictures);
    addProblemField();
    addPlayControls();
    addPuzzleControls();
    addCommand(Tr::tr("Switch between board, tree and table"), Qt::Key_T,
               {Mode::Watch, Mode::Check},
               [this] { m_document.setView(View((int(m_document.view()) + 1) % 3)); });
    MatView *mat = &m_pictures->mat();
    connect(mat, &MatView::handChanged, this, [this] { frame().narrate(caption()); });
    connect(&document, &JigsawDocument::chainFound, mat, &MatView::celebrate);
}

QWidget &JigsawPage::mainView() const
{
    return m_pictures->view();
}

bool JigsawPage::abortGesture()
{
    return m_input.abortGesture();
}

bool JigsawPage::playKey(const QKeyEvent &event)
{
    return m_document.mode() == Mode::Play && m_input.takeKey(event);
}

void JigsawPage::showAttempt()
{
    const Problem &problem = m_document.attempt().problem;
    m_pieces->showValue(toText(problem.pieces));
    m_lookAlikes->setVisible(hasLookAlikes(problem));
    // A board can be played while its count is still on the way.
    if (!m_document.isSolved())
        present();
}

void JigsawPage::refresh()
{
    const bool playing = m_document.mode() == Mode::Play;
    m_pictures->refresh(m_motion);
    m_edits->setChecked(m_document.isEditing());
    m_sizeButtons->setVisible(m_document.isEditing());
    m_showsFits->setChecked(m_document.showsFits());
    m_showsFits->setVisible(playing);
    m_next->setVisible(!m_document.attempt().found->isEmpty());
    nameUnits();
    if (m_document.isSolved())
        m_panels->show();
}

void JigsawPage::nameUnits()
{
    const QList<UnitName> &units = m_document.outline().units;
    const QStringList ofTable{Tr::tr("Cell"), Tr::tr("Set"), Tr::tr("Layer")};
    for (int unit = 0; unit < units.size(); ++unit)
        findChild<QPushButton *>("unit-" + units[unit].id)
            ->setText(m_document.view() == View::Table ? ofTable[unit] : units[unit].title);
}

QString JigsawPage::caption() const
{
    const auto &hand = m_pictures->mat().hand();
    // A hint is still needed while its piece is on the way.
    return hand && (hand->target() || !m_document.givenHint())
               ? narration(*hand, m_pictures->mat().scene().problem)
               : m_document.caption();
}

void JigsawPage::addProblemField()
{
    m_pieces = fields().add(
        Field::LongList, "pieces", Tr::tr("Pieces (top, right, bottom, left)"),
        [this](const QString &text, int series) -> Status {
            const auto cases = read(text);
            // In this field, a line break only separates pieces.
            const auto joined = cases ? cases : read(text.simplified());
            if (!joined)
                return cases.error();
            if (joined->size() > 1)
                return Error{Tr::tr("This field takes one case. Paste several outside it.")};
            return m_document.edit(&Problem::pieces, Result(joined->front().pieces), series);
        });
    m_lookAlikes = new Label(
        Label::Muted, Tr::tr("Some pieces are twins or symmetric, so some chains look alike."));
    m_lookAlikes->setObjectName("lookAlikes");
    frame().problemArea()->addWidget(m_pieces);
    frame().problemArea()->addWidget(m_lookAlikes);
}

void JigsawPage::addPuzzleControls()
{
    QComboBox *deal = comboBox(Tr::tr("New puzzle of…"), "deal");
    deal->setPlaceholderText(deal->accessibleName());
    for (int pieces = 2; pieces <= maxPieces; ++pieces)
        deal->addItem(Tr::tr("%n piece(s)", nullptr, pieces), pieces);
    connect(deal, &QComboBox::activated, this, [this, deal](int index) {
        m_document.deal(deal->itemData(index).toInt());
        deal->setCurrentIndex(-1);
        setFocus();
    });

    const auto checkBox = [this](const QString &text, const char *name, Qt::Key key,
                                 const QList<Mode> &modes, const std::function<void()> &toggle) {
        auto *box = new QCheckBox(text);
        box->setObjectName(name);
        box->setFocusPolicy(Qt::TabFocus);
        connect(box, &QCheckBox::clicked, addCommand(text, key, modes, toggle), &QAction::trigger);
        return box;
    };
    m_showsFits = checkBox(Tr::tr("Show where a piece joins"), "showsFits", Qt::Key_F, {Mode::Play},
                           [this] { m_document.setShowsFits(!m_document.showsFits()); });
    m_edits = checkBox(Tr::tr("Edit the edges"), "editEdges", Qt::Key_E, m_document.outline().modes,
                       [this] { m_document.setEditing(!m_document.isEditing()); });
    m_sizeButtons = new QWidget;
    row({button(Tr::tr("Add a piece"), "addPiece", this, [this] { m_document.changeSize(1); }),
         button(Tr::tr("Remove one"), "removePiece", this, [this] { m_document.changeSize(-1); })},
        m_sizeButtons);
    for (QWidget *widget :
         std::initializer_list<QWidget *>{deal, m_edits, m_sizeButtons, m_showsFits})
        frame().problemArea()->addWidget(widget);
}

void JigsawPage::addPlayControls()
{
    findChild<QPushButton *>("restart")->setText(Tr::tr("Reset"));
    QBoxLayout *bar = frame().playArea();
    const auto command = [this](const QString &text, const QKeySequence &key,
                                const std::function<void()> &run) {
        return addCommand(text, key, {Mode::Play}, run);
    };
    const auto offer = [&](const QString &text, const char *name, Qt::Key key,
                           const std::function<void()> &run) {
        QPushButton *made = button(text, name, command(text, key, run), &QAction::trigger);
        bar->addWidget(made);
        return made;
    };
    command(Tr::tr("Turn the piece clockwise"), Qt::Key_R, [this] { m_input.turn(1); });
    command(Tr::tr("Turn the piece anticlockwise"), Qt::SHIFT | Qt::Key_R,
            [this] { m_input.turn(-1); });
    command(Tr::tr("Join the piece to the row"), Qt::Key_P, [this] { m_input.place(); });
    command(Tr::tr("Take the piece out of its run"), Qt::Key_X, [this] { m_input.takeOut(); });
    offer(Tr::tr("Solve"), "solve", Qt::Key_V, [this] { m_document.finishRow(); });
    offer(Tr::tr("Shuffle"), "shuffle", Qt::Key_S, [this] { m_document.shuffle(); });
    offer(Tr::tr("Tidy up"), "tidy", Qt::Key_G, [this] {
        abortGesture();
        m_document.play(m_document.attempt().mat.tidied(m_document.attempt().problem));
    });
    offer(Tr::tr("Turn the whole row"), "turnRow", Qt::Key_T, [this] {
        const QScopedValueRollback swing(m_motion, Motion::HalfTurn);
        m_input.turnRound();
    });
    auto *tip = new FittedLabel(0.93, 2.4, QFont::Normal);
    tip->setSentence(Tr::tr("Wheel, right click or R turns a piece. A double click places it."));
    tip->setForegroundRole(QPalette::PlaceholderText);
    tip->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    bar->addWidget(tip);
    m_next = offer(Tr::tr("Next puzzle"), "nextPuzzle", Qt::Key_N,
                   [this] { m_document.deal(m_document.attempt().problem.size()); });
}

} // namespace lockstep::jigsaw
