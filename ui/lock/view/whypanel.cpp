#include "ui/lock/view/whypanel.h"

#include "solvers/core/tr.h"
#include "solvers/lock/reader.h"
#include "ui/lock/model/story.h"
#include "ui/lock/view/chips.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"

#include <QLineEdit>

namespace lockstep::lock {

WhyPanel::WhyPanel(QWidget *parent)
    : QWidget(parent), m_code(new QLineEdit),
      m_goTo(button(Tr::tr("Go to its discovery"), "goToFound", this,
                    [this] { emit seekWanted(m_foundAt); })),
      m_text(new Label(Label::Body)), m_ways(new QWidget), m_way(new Label(Label::Body)),
      m_neighbours(new NeighbourGrid("whyNeighbours"))
{
    m_code->setObjectName("whyCode");
    m_code->setAccessibleName(Tr::tr("Combination to explain"));
    m_code->setPlaceholderText(Tr::tr("combination"));
    m_text->setObjectName("whyText");
    m_way->setObjectName("way");
    m_way->setAlignment(Qt::AlignCenter);
    const auto stepper = [this](const QString &sign, const char *name, const QString &title,
                                int direction) {
        QPushButton *made =
            button(sign, name, this, [this, direction] { emit wayWanted(direction); });
        made->setAccessibleName(title);
        made->setToolTip(title);
        return made;
    };
    row({stepper("←", "previousWay", Tr::tr("Previous shortest path"), -1), m_way,
         stepper("→", "nextWay", Tr::tr("Next shortest path"), 1)},
        m_ways)
        ->setStretch(1, 1);
    QVBoxLayout *layout = column({m_text, m_ways, m_neighbours}, this);
    layout->insertLayout(0, row({m_code, m_goTo}));
    connect(m_code, &QLineEdit::textEdited, this, [this](const QString &text) {
        if (const auto code = readCode(text, m_wheels))
            emit selected(*code);
    });
}

void WhyPanel::setScene(const Scene &scene, bool hidesFuture, int way)
{
    const Trace &trace = *scene.frame.trace;
    m_wheels = trace.problem.wheels;
    if (!m_code->hasFocus())
        m_code->setText(scene.selected ? toText(*scene.selected, m_wheels) : QString());
    const Visit visit = scene.selected ? trace.visits[*scene.selected] : Visit();
    const bool found = visit.entry < (hidesFuture ? scene.frame.pushed : Visit::dead);
    const bool expanded = hidesFuture
                              ? visit.expansion != never && visit.expansion + 1 < scene.frame.popped
                              : visit.expansion != never && !trace.looksOf(visit.expansion).empty();
    m_goTo->setEnabled(found);
    if (found)
        m_foundAt = stepOfPush(trace, visit.entry);
    m_text->setText(
        scene.selected
            ? story(scene, *scene.selected, hidesFuture).join(u'\n')
            : Tr::tr("Type a combination, Shift+click one on the map, or click one in the tree."));
    const Count &ways = scene.solution.analysis->shortestPaths;
    m_ways->setVisible(scene.explains && ways > 1);
    m_way->setText(Tr::tr("Path %L1 of %2").arg(way + 1).arg(toGroupedText(ways)));
    m_neighbours->setVisible(expanded);
    if (scene.selected && expanded)
        m_neighbours->setChips(
            neighbourChips(trace, *scene.selected, visit.expansion, 2 * m_wheels));
}

} // namespace lockstep::lock
