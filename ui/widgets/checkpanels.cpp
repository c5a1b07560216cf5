#include "ui/widgets/checkpanels.h"

#include "solvers/check/table.h"
#include "solvers/core/tr.h"
#include "ui/document/feedback.h"
#include "ui/paint/draw.h"
#include "ui/widgets/card.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fittedlabel.h"
#include "ui/widgets/label.h"
#include "ui/widgets/panelcolumn.h"
#include "ui/widgets/programedit.h"

#include <QHeaderView>
#include <QMenu>
#include <QTreeWidget>

namespace lockstep {
namespace {

using check::Verdict;

struct Row {
    QString name;
    QString result = {};
    Tone tone = Tone::Plain;
};

QTreeWidget *makeList(const QString &name, const QString &accessibleName)
{
    auto *list = new QTreeWidget;
    list->setObjectName(name);
    list->setAccessibleName(accessibleName);
    list->setColumnCount(2);
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setFrameShape(QFrame::NoFrame);
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    return list;
}

void fill(QTreeWidget &list, const QList<Row> &rows)
{
    const QSignalBlocker quiet(list);
    while (list.topLevelItemCount() > rows.size())
        delete list.topLevelItem(list.topLevelItemCount() - 1);
    for (int at = 0; at < rows.size(); ++at) {
        QTreeWidgetItem *item =
            at < list.topLevelItemCount() ? list.topLevelItem(at) : new QTreeWidgetItem(&list);
        const auto &[name, result, tone] = rows[at];
        item->setText(0, name);
        item->setText(1, (tone == Tone::Goal        ? "✓ "
                          : tone == Tone::Forbidden ? "✗ "
                                                    : "") +
                             result);
        item->setForeground(1, tone == Tone::Plain ? Theme::current().muted
                                                   : Theme::current().ink(tone));
    }
}

} // namespace

CheckPanels::CheckPanels(Checkup &checkup, PanelColumn &column)
    : QObject(&column), m_checkup(checkup), m_column(column), m_edit(new ProgramEdit),
      m_about(new FittedLabel(0.9, 2.3, QFont::Normal)),
      m_students(makeList("students", Tr::tr("The class's programs"))),
      m_summary(new Label(Label::Body)), m_groups(makeList("groups", Tr::tr("Cases"))),
      m_classPanel(new FoldPanel("class", {}, makeClass())),
      m_programPanel(new FoldPanel("program", {}, makeProgram())),
      m_groupPanel(new FoldPanel("caseGroups", Tr::tr("Cases"), m_groups))
{
    m_groups->setSelectionMode(QAbstractItemView::NoSelection);
    m_groups->setFocusPolicy(Qt::TabFocus);
    column.add(m_groupPanel, 0, true);
    column.add(m_programPanel, 3, true);
    column.add(m_classPanel, 0, true);
    m_programPanel->setOpen(true);
    m_classPanel->setOpen(true);
    connect(&checkup, &Checkup::found, this,
            [this] { m_groupPanel->setOpen(m_column.height() > 38 * em()); });
    connect(m_edit, &ProgramEdit::edited, &checkup, &Checkup::setText);
    connect(m_students, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem *item) {
        if (item)
            m_checkup.choose(m_students->indexOfTopLevelItem(item));
    });
}

void CheckPanels::showState(bool applies)
{
    const auto &finding = m_checkup.finding();
    const bool isCurrent = finding && m_checkup.isCurrent();
    m_column.setApplies(m_programPanel, applies);
    m_column.setApplies(m_classPanel, applies && m_checkup.isClass());
    m_column.setApplies(m_groupPanel,
                        applies && isCurrent && !m_checkup.isClass() && !finding->groups.isEmpty());
    if (!applies)
        return;
    const check::Source &source = m_checkup.source();
    const QString name = check::printable(QFileInfo(source.name).fileName());
    m_programPanel->setTitle(name.isEmpty() ? Tr::tr("Your program") : name);
    m_edit->setReadOnly(m_checkup.isClass());
    m_edit->showText(source.text);
    m_edit->markLine(isCurrent ? finding->line : 0);
    const auto language = source.text.isEmpty() ? std::nullopt : source.language();
    m_about->setSentence(!language ? QString()
                         : m_checkup.isFollowing()
                             ? Tr::tr("%1 · checked again when you save it").arg(nameOf(*language))
                             : nameOf(*language));
    const bool isRunning = m_checkup.runner().isRunning();
    m_check->setText(isRunning             ? Tr::tr("Cancel")
                     : m_checkup.isClass() ? Tr::tr("Check all")
                                           : Tr::tr("Check"));
    m_check->setEnabled(isRunning || m_checkup.isClass() || !source.text.trimmed().isEmpty());
    showClass();
    showGroups();
}

QWidget *CheckPanels::makeClass()
{
    m_summary->setObjectName("classSummary");
    m_students->setTextElideMode(Qt::ElideMiddle);
    row({button(Tr::tr("Save table…"), "saveTable", this,
                [this] { emit m_checkup.saveWanted(false); }),
         button(Tr::tr("Write feedback…"), "saveFeedback", this,
                [this] { emit m_checkup.saveWanted(true); })},
        m_saves);
    auto *panel = new QWidget;
    column({m_summary, m_students, m_saves}, panel)->setStretch(1, 1);
    return panel;
}

QWidget *CheckPanels::makeProgram()
{
    m_about->setObjectName("programKind");
    m_about->setForegroundRole(QPalette::PlaceholderText);
    m_check = button({}, "checkProgram", this, [this] {
        m_checkup.runner().isRunning() ? m_checkup.runner().cancel() : m_checkup.start();
    });
    auto *open = new QPushButton(Tr::tr("Open"));
    open->setObjectName("openProgram");
    makeQuiet(open);
    open->setMenu(new QMenu(open));
    open->menu()->addAction(Tr::tr("A program…"), this,
                            [this] { emit m_checkup.openWanted(false); });
    open->menu()->addAction(Tr::tr("A class's folder…"), this,
                            [this] { emit m_checkup.openWanted(true); });
    auto *panel = new QWidget;
    QVBoxLayout *layout = column({m_edit}, panel);
    layout->insertLayout(0, row({m_about, open, m_check}));
    layout->setStretch(1, 1);
    return panel;
}

void CheckPanels::showClass()
{
    const check::Roll &roll = m_checkup.roll();
    const QList<check::Outcome> &outcomes = m_checkup.outcomes();
    if (!m_checkup.isClass())
        return;
    QList<Row> rows;
    for (const QString &name : shortNames(roll.programs))
        rows.append({name});
    for (qsizetype at = 0; at < outcomes.size(); ++at) {
        const auto &finding = outcomes[at].finding;
        rows[at].result = finding ? titleOf(finding->verdict) : Tr::tr("Not checked");
        rows[at].tone = !finding                                ? Tone::Now
                        : finding->verdict == Verdict::Accepted ? Tone::Goal
                                                                : Tone::Forbidden;
    }
    fill(*m_students, rows);
    const QSignalBlocker quiet(m_students);
    // The list takes what it needs, up to a third, and the program the rest.
    const int pitch = std::max(1, m_students->sizeHintForRow(0));
    m_students->setFixedHeight(pitch * std::min(m_students->topLevelItemCount(),
                                                std::max(4, m_column.height() / (3 * pitch))) +
                               4);
    m_students->setCurrentItem(m_students->topLevelItem(int(m_checkup.chosen())));
    m_classPanel->setTitle(
        Tr::tr("Class: %1").arg(check::printable(QDir(m_checkup.folder()).dirName())));
    QStringList said{outcomes.isEmpty() ? QString() : summaryOf(outcomes)};
    if (!roll.others.isEmpty())
        said << check::leftOutOf(shortNames(roll.others), 3);
    m_summary->showText(said.join(u'\n').trimmed());
    m_saves->setVisible(!outcomes.isEmpty());
    m_saves->setEnabled(!m_checkup.runner().isRunning());
}

void CheckPanels::showGroups()
{
    QList<Row> rows;
    for (const check::Finding::Group &group :
         m_checkup.finding() ? m_checkup.finding()->groups : QList<check::Finding::Group>()) {
        if (group.failed > 0)
            rows.append({Tr::tr(group.title), Tr::tr("failed"), Tone::Forbidden});
        else if (group.ran == group.size)
            rows.append({Tr::tr(group.title), Tr::tr("passed"), Tone::Goal});
        else
            rows.append({Tr::tr(group.title), Tr::tr("not run")});
    }
    fill(*m_groups, rows);
    m_groups->setFixedHeight(int(rows.size()) * std::max(0, m_groups->sizeHintForRow(0)) + 2);
}

} // namespace lockstep
