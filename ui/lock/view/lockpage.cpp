#include "ui/lock/view/lockpage.h"

#include "solvers/core/tr.h"
#include "solvers/lock/reader.h"
#include "ui/lock/model/strategies.h"
#include "ui/lock/view/mapview.h"
#include "ui/lock/view/padlockview.h"
#include "ui/lock/view/pictures.h"
#include "ui/lock/view/queueview.h"
#include "ui/lock/view/sidepanels.h"
#include "ui/widgets/controls.h"

#include <QMenu>

namespace lockstep::lock {

LockPage::LockPage(LockDocument &document)
    : Page(document), m_document(document), m_padlock(new PadlockView),
      m_pictures(new Pictures(document)), m_queue(new QueueView("queue")),
      m_panels(new SidePanels(frame(), document))
{
    frame().setEmblem(m_padlock);
    frame().pictureArea()->addWidget(m_pictures);
    frame().setStrip(m_queue);
    frame().playArea()->addStretch();
    addProblemFields();

    connect(m_padlock, &PadlockView::turned, &document, &LockDocument::turn);
    connect(m_pictures, &Pictures::lessonWanted, this, &Page::lessonWanted);
    connect(m_pictures, &Pictures::menuWanted, this, &LockPage::showMenu);
    addCommand(Tr::tr("Switch between map and tree"), Qt::Key_T,
               {Mode::Watch, Mode::Compare, Mode::Check}, [this] {
                   m_document.setMapsAnswers(false);
                   m_document.choose(&Setup::tree, !m_document.setup().tree);
                   setFocus();
               });
    addCommand(Tr::tr("Unfold or fold the map"), Qt::Key_M, document.outline().modes,
               [this] { m_document.setCamera({.unfolds = !m_document.setup().camera.unfolds}); });
    addCommand(Tr::tr("Next shortest path"), Qt::Key_N, {Mode::Watch, Mode::Compare, Mode::Check},
               [this] { m_document.stepWay(1); });
    addCommand(Tr::tr("Previous shortest path"), Qt::SHIFT | Qt::Key_N,
               {Mode::Watch, Mode::Compare, Mode::Check}, [this] { m_document.stepWay(-1); });
    addCommand(Tr::tr("Go to the first difference"), Qt::Key_D, {Mode::Compare, Mode::Check},
               [this] { m_document.goToFirstDifference(); });
}

QWidget &LockPage::mainView() const
{
    return m_pictures->view();
}

void LockPage::zoom(int direction)
{
    m_pictures->map().zoom(direction);
}

bool LockPage::abortGesture()
{
    return m_padlock->release();
}

void LockPage::setInvites(bool invites)
{
    m_pictures->setInvites(invites);
}

void LockPage::showAttempt()
{
    constexpr int mostEditable = 1000; // A longer list would stall its text box.
    const Problem &problem = m_document.attempt().problem;
    const auto count = int(problem.deadEnds.size());
    m_start->showValue(toText(problem.start, problem.wheels));
    m_target->showValue(toText(problem.target, problem.wheels));
    m_deadEnds->setCaption(Tr::tr("Dead ends (%L1)").arg(count));
    if (count <= mostEditable)
        m_deadEnds->showValue(toText(problem.deadEnds, problem.wheels, u" "));
    else
        m_deadEnds->showSummary(Tr::tr("Too many to list."));
    m_wheels->setCurrentIndex(problem.wheels - 1);
}

void LockPage::refresh()
{
    const std::array scenes = m_document.scenes();
    const Scene &scene = scenes[0];
    const int transition = scene.isPlay ? 0 : m_document.timeline().transitionMilliseconds();
    const bool hasQueue = !scene.isPlay && !scene.solution.rival;
    frame().setShowsStrip(hasQueue);
    m_queue->setScene(hasQueue ? scene : Scene(), transition);
    m_pictures->showScenes(scenes, transition);
    m_panels->show(scene);
    m_search->setCurrentIndex(int(m_document.setup().strategy));

    Padlock padlock = padlockOf(scene);
    if (scene.isPlay) {
        padlock.chosenWheel = m_document.chosenWheel();
        const Neighbours neighbours(m_document.attempt().code(), padlock.wheels);
        if (!scene.right.isEmpty())
            padlock.hintedTurn =
                int(std::ranges::find(neighbours, scene.right.front()) - neighbours.begin());
    }
    m_padlock->setPadlock(padlock, scene.isPlay || transition > 0);
}

bool LockPage::playKey(const QKeyEvent &event)
{
    if (m_document.mode() == Mode::Quiz)
        return m_pictures->map().takeKey(event, true);
    const QPoint direction = arrowDirection(event);
    if (direction.y() != 0)
        m_document.turn(2 * m_document.chosenWheel() + (direction.y() > 0));
    else if (direction.x() != 0)
        m_document.chooseWheel(m_document.chosenWheel() + m_document.attempt().problem.wheels +
                               direction.x());
    return !direction.isNull();
}

void LockPage::addProblemFields()
{
    const auto add = [this](Field::Kind kind, const char *name, const QString &caption, auto part,
                            auto read) {
        return fields().add(kind, name, caption,
                            [this, part, read](const QString &text, int series) {
                                return m_document.edit(
                                    part, read(text, m_document.attempt().problem.wheels), series);
                            });
    };
    m_start = add(Field::OneLine, "start", Tr::tr("Start"), &Problem::start, readCode);
    m_target = add(Field::OneLine, "target", Tr::tr("Target"), &Problem::target, readCode);
    m_deadEnds = add(Field::List, "deadEnds", {}, &Problem::deadEnds, readCodes);

    m_wheels = comboBox(Tr::tr("Wheels"), "wheels");
    for (int wheels = 1; wheels <= maxTracedWheels; ++wheels)
        m_wheels->addItem(QString::number(wheels));
    connect(m_wheels, &QComboBox::activated, this, [this](int index) {
        if (const Problem &problem = m_document.attempt().problem; problem.wheels != index + 1)
            m_document.change({withWheels(problem, index + 1)});
    });
    m_search = comboBox(Tr::tr("Search"), "search");
    for (int strategy = 0; !isMistake(Strategy(strategy)); ++strategy)
        m_search->addItem(infoOf(Strategy(strategy)).title);
    connect(m_search, &QComboBox::activated, this, [this](int index) {
        m_document.setSearches(Strategy(index), m_document.setup().rival);
    });

    QHBoxLayout *choices =
        row({captioned(Tr::tr("Wheels"), m_wheels), captioned(Tr::tr("Search"), m_search)});
    choices->setStretch(1, 1);
    frame().problemArea()->addLayout(row({m_start, m_target}));
    frame().problemArea()->addWidget(m_deadEnds);
    frame().problemArea()->addLayout(choices);
}

void LockPage::showMenu(Code code, QPoint screenPosition)
{
    const Problem &problem = m_document.attempt().problem;
    if (m_document.solution().problem().wheels != problem.wheels)
        return;
    if (m_document.pointsOnly())
        return m_document.click(code);
    const QString name = toText(code, problem.wheels);
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    connect(&m_document, &Document::edited, menu, &QWidget::close);
    const auto setTo = [this, code](Code Problem::*part) {
        return [this, code, part] { (void)m_document.edit(part, Result(code)); };
    };
    menu->addAction(Tr::tr("Start at %1").arg(name), this, setTo(&Problem::start));
    menu->addAction(Tr::tr("Make %1 the target").arg(name), this, setTo(&Problem::target));
    menu->addAction(
        (problem.isDead(code) ? Tr::tr("Clear the dead end %1") : Tr::tr("Make %1 a dead end"))
            .arg(name),
        this, [this, code] { m_document.toggleDeadEnd(code); });
    if (m_document.isWatching())
        menu->addAction(Tr::tr("Why %1?").arg(name), this,
                        [this, code] { m_document.select(code); });
    menu->popup(screenPosition);
}

} // namespace lockstep::lock
