#include "ui/lock/view/pictures.h"

#include "solvers/core/tr.h"
#include "ui/lock/model/strategies.h"
#include "ui/lock/view/mapkey.h"
#include "ui/lock/view/mapview.h"
#include "ui/lock/view/queueview.h"
#include "ui/lock/view/treeview.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"
#include "ui/widgets/segmented.h"

#include <QStackedLayout>

namespace lockstep::lock {

Pictures::Pictures(LockDocument &document)
    : m_document(document), m_switch(new Segmented(Tr::tr("View"))), m_legend(new MapKey),
      m_fold(button(Tr::tr("Fold the map"), "foldMap", this, [this] { m_document.setCamera({}); })),
      m_invitation(button(Tr::tr("New to breadth-\nfirst search?"), "invitation", this,
                          &Pictures::lessonWanted)),
      m_titles(new QWidget), m_leftTitle(new Label(Label::Body)),
      m_rightTitle(new Label(Label::Body)),
      m_rival(comboBox(Tr::tr("Search to compare with"), "rival")),
      m_right(makeSide(m_sides[1], "Rival"))
{
    m_switch->addChoice(Tr::tr("Map"), "showMap");
    m_switch->addChoice(Tr::tr("Tree"), "showTree");
    m_switch->addChoice(Tr::tr("Every target"), "showAnswers");
    m_switch->setChoiceVisible(2, false);
    m_invitation->setAccessibleName(Tr::tr("Start the first lesson"));
    m_invitation->setToolTip(Tr::tr("Start the first lesson"));
    for (int index = 0; index < strategyCount; ++index) {
        const QString title = infoOf(Strategy(index)).title;
        m_rival->addItem(isMistake(Strategy(index)) ? Tr::tr("Mistake: %1").arg(title) : title);
    }
    m_leftTitle->setAlignment(Qt::AlignCenter);
    m_leftTitle->setForegroundRole(QPalette::Link);
    QHBoxLayout *titles = row({}, m_titles);
    titles->addWidget(m_leftTitle, 1);
    titles->addWidget(m_rival, 1);
    titles->addWidget(m_rightTitle, 1);
    m_rightTitle->setObjectName("rightTitle");
    m_rightTitle->setAlignment(Qt::AlignCenter);
    m_rightTitle->setForegroundRole(QPalette::LinkVisited);
    QHBoxLayout *sides = row();
    sides->addWidget(makeSide(m_sides[0], {}), 1);
    sides->addWidget(m_right, 1);
    m_example = button(Tr::tr("Small example"), "smallExample", this,
                       [this] { m_document.open(infoOf(m_document.setup().rival).example); });
    m_difference = button({}, "firstDifference", &document, &LockDocument::goToFirstDifference);
    row({m_example, m_difference}, m_tools);
    QVBoxLayout *middle = column({m_titles});
    middle->addLayout(sides, 1);
    m_foot = row({m_tools});
    m_foot->insertStretch(0);
    middle->addLayout(m_foot);
    middle->setSpacing(2);
    m_keyLayout = column({m_switch, m_legend, m_fold, m_invitation}, m_key);
    m_keyLayout->setStretchFactor(m_legend, 1);
    m_layout = row({m_key}, this);
    m_layout->addLayout(middle, 1);
    m_layout->setSpacing(2);
    m_fold->hide();
    m_tools->hide();
    m_titles->hide();
    m_right->hide();

    connect(m_switch, &Segmented::chosen, this, [this](int index) {
        m_document.setMapsAnswers(index == 2);
        m_document.choose(&Setup::tree, index == 1);
    });
    connect(m_rival, &QComboBox::activated, this,
            [this](int index) { m_document.compareWith(Strategy(index)); });
}

QWidget &Pictures::view() const
{
    return *m_sides[0].stack->currentWidget();
}

void Pictures::setInvites(bool invites)
{
    m_invitation->setEnabled(invites);
    arrange();
}

void Pictures::showScenes(const std::array<Scene, 2> &scenes, int milliseconds)
{
    const Scene &left = scenes[0];
    const bool compares = bool(left.solution.rival);
    const Step step = m_document.timeline().position();
    const Viewpoint viewpoint = m_document.viewpoint();
    const auto show = [&](const Side &side, const Scene &scene) {
        side.stack->setCurrentIndex(viewpoint.tree);
        side.map->setScene(
            scene,
            scene.solution && !scene.answers ? std::min(step, finishOf(*scene.frame.trace)) : 0,
            milliseconds);
        side.tree->setScene(scene);
        const bool hasQueue = compares && !scene.answers;
        side.queue->setVisible(hasQueue);
        side.queue->setScene(hasQueue ? scene : Scene(), milliseconds);
    };

    showCamera();
    show(m_sides[0], left);
    show(m_sides[1], scenes[1]);
    m_right->setVisible(compares);
    m_titles->setVisible(compares);
    m_tools->setVisible(compares && !m_document.isPresenting());
    m_switch->setVisible(m_document.isWatching());
    m_switch->setChoiceVisible(2, m_document.canMapAnswers());
    m_switch->setCurrent(left.answers ? 2 : int(m_document.setup().tree));
    const Solution &solution = m_document.solution();
    const bool isOurs = solution.rival && solution.rival->strategy;
    m_rival->setVisible(isOurs);
    m_rightTitle->showText(compares && !isOurs ? titleOf(scenes[1]) : QString());
    m_example->setVisible(m_document.mode() == Mode::Compare);
    m_difference->setVisible(isOurs || solution.breach);
    m_difference->setText(isOurs ? Tr::tr("Go to the first difference")
                                 : Tr::tr("Go to where it goes wrong"));
    m_rival->setCurrentIndex(int(m_document.setup().rival));
    m_leftTitle->setText(titleOf(left));
    m_legend->setScene(left, viewpoint.tree);
    m_fold->setVisible(viewpoint.camera.unfolds && !viewpoint.tree && left.fold.wheels() > 2 &&
                       !m_document.isPresenting());
    arrange();
}

void Pictures::arrange()
{
    // The key stands where it takes least from the map, which is square for most of a run.
    const bool isWide = width() - 12 * em() > height() - 5 * em();
    const bool beside = isWide && m_right->isHidden() && !m_document.setup().tree;
    m_layout->setDirection(beside ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_keyLayout->setDirection(beside ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    // The switch goes below the picture where the legend above it needs the whole width.
    const bool isLow = !beside && (!m_tools->isHidden() || (!isWide && width() < 38 * em()));
    if (QBoxLayout *home = isLow ? m_foot : m_keyLayout; home->indexOf(m_switch) < 0) {
        home->insertWidget(0, m_switch);
        orderTabs(*this);
    }
    const int keyWidth = std::clamp(width() - height() - 3 * em(), 19 * em() / 2, 12 * em());
    m_key->setMaximumWidth(beside ? keyWidth : QWIDGETSIZE_MAX);
    m_key->setMinimumWidth(beside ? keyWidth : 0);
    m_invitation->setMinimumHeight(3 * em());
    m_invitation->setVisible((beside || width() > 45 * em()) && m_invitation->isEnabled() &&
                             m_document.mode() == Mode::Watch && !m_document.isPresenting());
}

void Pictures::showCamera()
{
    for (const Side &side : m_sides)
        side.map->setCamera(m_document.setup().camera);
}

QWidget *Pictures::makeSide(Side &side, const QString &suffix)
{
    auto *box = new QWidget;
    side = {new QStackedLayout, new MapView("map" + suffix), new TreeView("tree" + suffix),
            new QueueView("sideQueue" + suffix)};
    column({side.queue}, box)->insertLayout(0, side.stack, 1);
    side.stack->addWidget(side.map);
    side.stack->addWidget(side.tree);
    connect(side.map, &MapView::clicked, &m_document, &LockDocument::click);
    connect(side.map, &MapView::selected, &m_document, &LockDocument::select);
    connect(side.tree, &TreeView::selected, &m_document, &LockDocument::select);
    connect(side.map, &MapView::menuWanted, this, &Pictures::menuWanted);
    connect(side.map, &MapView::cameraMoved, this, [this](const Camera &camera) {
        m_document.setCamera(camera);
        showCamera();
    });
    return box;
}

} // namespace lockstep::lock
