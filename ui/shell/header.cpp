#include "ui/shell/header.h"

#include "solvers/core/tr.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/draw.h"
#include "ui/widgets/segmented.h"

#include <QMenu>
#include <QStyledItemDelegate>

namespace lockstep {
namespace {

constexpr std::array allModes{Mode::Watch, Mode::Compare, Mode::Play, Mode::Quiz};

/// An example's title, with what to watch for below it.
class ExampleDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &index) const override
    {
        const QFontMetrics metrics(textFont(0.9 * em()));
        return {metrics.horizontalAdvance(index.data(Qt::UserRole).toString()) + em(), 3 * em()};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const Theme &theme = Theme::current();
        painter->fillRect(option.rect, option.state & QStyle::State_Selected
                                           ? theme.wash(Tone::Done)
                                           : theme.card);
        const QRectF inner = option.rect.adjusted(em() / 2, em() / 4, 0, -em() / 4);
        drawText(*painter, inner, index.data().toString(), textFont(em(), QFont::Medium),
                 theme.text, Qt::AlignTop);
        drawText(*painter, inner, index.data(Qt::UserRole).toString(), textFont(0.9 * em()),
                 theme.muted, Qt::AlignBottom);
    }
};

} // namespace

Header::Header(const QList<Puzzle> &puzzles, QWidget *parent)
    : QWidget(parent), m_puzzles(new Segmented(Tr::tr("Puzzle"))),
      m_examples(comboBox(Tr::tr("Example"), "examples")), m_modes(new Segmented(Tr::tr("Mode")))
{
    for (const Puzzle &puzzle : puzzles)
        m_puzzles->addChoice(puzzle.title, QStringLiteral("page-") + puzzle.id);
    for (const Mode mode : allModes)
        m_modes->addChoice(titleOf(mode), QStringLiteral("mode-") + idOf(mode));
    m_examples->setItemDelegate(new ExampleDelegate(m_examples));
    m_examples->setPlaceholderText(Tr::tr("Examples"));

    auto *fresh = new QPushButton(Tr::tr("New puzzle"));
    fresh->setObjectName("newPuzzle");
    makeQuiet(fresh);
    fresh->setMenu(new QMenu(fresh));
    for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard})
        fresh->menu()->addAction(titleOf(difficulty), this,
                                 [this, difficulty] { emit newPuzzleWanted(difficulty); });

    QHBoxLayout *layout = row({m_puzzles, m_examples, fresh}, this);
    layout->setStretch(1, 100);
    layout->addStretch(1);
    layout->addWidget(m_modes);
    layout->addWidget(button(Tr::tr("Present"), "present", this, &Header::presentWanted));

    connect(m_puzzles, &Segmented::chosen, this, &Header::puzzleChosen);
    connect(m_examples, &QComboBox::activated, this, &Header::exampleChosen);
    connect(m_modes, &Segmented::chosen, this, [this](int index) { emit modeChosen(Mode(index)); });
}

void Header::resizeEvent(QResizeEvent *)
{
    m_examples->setMaximumWidth(26 * em());
}

void Header::showState(int puzzle, const Page &page, int example)
{
    if (std::exchange(m_puzzle, puzzle) != puzzle) {
        m_puzzles->setCurrent(puzzle);
        m_examples->clear();
        for (const Example &each : page.puzzle().examples)
            m_examples->addItem(each.title, each.watchFor);
        for (const Mode mode : allModes)
            m_modes->setChoiceVisible(int(mode), page.modes().contains(mode));
    }
    if (m_examples->currentIndex() != example)
        m_examples->setCurrentIndex(example);
    m_modes->setCurrent(int(page.mode()));
}

QString titleOf(Difficulty difficulty)
{
    return std::array{Tr::tr("Easy"), Tr::tr("Medium"), Tr::tr("Hard")}[size_t(difficulty)];
}

} // namespace lockstep
