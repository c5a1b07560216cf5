#include "ui/lock/pictures.h"

#include "solvers/core/tr.h"
#include "ui/lock/mapview.h"
#include "ui/lock/strategies.h"
#include "ui/lock/treeview.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"
#include "ui/widgets/segmented.h"

#include <QStackedLayout>

namespace lockstep::lock {

class LegendView : public Picture
{
public:
    LegendView() : Picture("legend", Tr::tr("Legend")) {}

    QSize sizeHint() const override { return {em(), 2 * em()}; }

    void setItems(const QList<LegendItem> &items)
    {
        if (std::exchange(m_items, items) == items)
            return;
        QStringList names;
        for (const LegendItem &item : items)
            names.append(item.name);
        present(names.join(QStringLiteral("; ")));
    }

protected:
    void paint(QPainter &painter, const Theme &theme) override
    {
        drawLegend(painter, rect(), m_items, theme);
    }

private:
    QList<LegendItem> m_items;
};

Pictures::Pictures(QWidget *parent)
    : QWidget(parent), m_switch(new Segmented(Tr::tr("View"))), m_legend(new LegendView),
      m_titles(new QWidget), m_leftTitle(new Label(Label::Body)),
      m_rival(comboBox(Tr::tr("Search to compare with"), "rival")),
      m_right(makeSide(m_sides[1], "Rival"))
{
    m_switch->addChoice(Tr::tr("Map"), "showMap");
    m_switch->addChoice(Tr::tr("Tree"), "showTree");
    m_legend->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    for (int index = 0; index < strategyCount; ++index) {
        const QString title = infoOf(Strategy(index)).title;
        m_rival->addItem(isMistake(Strategy(index)) ? Tr::tr("Mistake: %1").arg(title) : title);
    }
    m_leftTitle->setAlignment(Qt::AlignCenter);
    m_leftTitle->setForegroundRole(QPalette::Link);
    QHBoxLayout *titles = row({}, m_titles);
    titles->addWidget(m_leftTitle, 1);
    titles->addWidget(m_rival, 1);
    QHBoxLayout *sides = row();
    sides->addWidget(makeSide(m_sides[0], {}), 1);
    sides->addWidget(m_right, 1);
    QVBoxLayout *layout = column({m_titles}, this);
    layout->insertLayout(0, row({m_switch, m_legend}));
    layout->addLayout(sides, 1);
    QHBoxLayout *tools =
        row({button(Tr::tr("Small example"), "smallExample", this, &Pictures::exampleWanted),
             button(Tr::tr("Go to the first difference"), "firstDifference", this,
                    &Pictures::differenceWanted)},
            m_tools);
    tools->insertStretch(0);
    layout->addWidget(m_tools);
    layout->setSpacing(2);
    m_tools->hide();
    m_titles->hide();
    m_right->hide();

    connect(m_switch, &Segmented::chosen, this, [this](int index) { setShowsTree(index == 1); });
    connect(m_rival, &QComboBox::activated, this,
            [this](int index) { emit rivalChosen(Strategy(index)); });
}

QWidget &Pictures::view() const
{
    return *m_sides[0].stack->currentWidget();
}

void Pictures::setShowsTree(bool tree)
{
    m_tree = tree;
    m_switch->setCurrent(tree);
    emit viewChanged();
}

void Pictures::setCamera(const Camera &camera)
{
    for (const Side &side : m_sides)
        side.map->setCamera(camera);
}

void Pictures::setScenes(const Scene &left, const std::optional<Scene> &right, Step step,
                         int milliseconds, bool allowsTree)
{
    const auto show = [&](const Side &side, const Scene &scene) {
        const Trace &trace = *scene.frame.trace;
        side.stack->setCurrentIndex(m_tree && allowsTree);
        side.map->setScene(scene, std::min(step, finishOf(trace)), milliseconds);
        side.tree->setScene(scene);
    };
    show(m_sides[0], left);
    if (right)
        show(m_sides[1], *right);
    else
        clearRival();
    m_right->setVisible(right.has_value());
    m_titles->setVisible(right.has_value());
    m_switch->setVisible(allowsTree);
    m_leftTitle->setText(infoOf(left.frame.trace->strategy).title);
    m_legend->setItems(left.legend(Theme::current()));
}

void Pictures::setRival(Strategy rival)
{
    m_rival->setCurrentIndex(int(rival));
}

void Pictures::setShowsTools(bool shown)
{
    m_tools->setVisible(shown);
}

void Pictures::clearRival()
{
    m_sides[1].map->clear();
    m_sides[1].tree->setScene({});
}

QWidget *Pictures::makeSide(Side &side, const QString &suffix)
{
    auto *box = new QWidget;
    side = {new QStackedLayout(box), new MapView("map" + suffix), new TreeView("tree" + suffix)};
    side.stack->addWidget(side.map);
    side.stack->addWidget(side.tree);
    connect(side.map, &MapView::clicked, this, &Pictures::clicked);
    connect(side.map, &MapView::selected, this, &Pictures::selected);
    connect(side.tree, &TreeView::selected, this, &Pictures::selected);
    connect(side.map, &MapView::menuWanted, this, &Pictures::menuWanted);
    connect(side.map, &MapView::cameraMoved, this, &Pictures::setCamera);
    return box;
}

} // namespace lockstep::lock
