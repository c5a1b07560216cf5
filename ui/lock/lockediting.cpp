#include "solvers/core/tr.h"
#include "solvers/lock/reader.h"
#include "ui/lock/lockpage.h"
#include "ui/lock/mapview.h"
#include "ui/lock/pictures.h"
#include "ui/lock/strategies.h"
#include "ui/widgets/controls.h"

#include <QKeyEvent>
#include <QMenu>

namespace lockstep::lock {
namespace {

/// A longer list would stall its text box.
constexpr qsizetype mostEditable = 1000;

enum Series { TypingStart, TypingTarget, TypingDeadEnds };

} // namespace

void LockPage::addProblemFields()
{
    const auto codeField = [this](const char *name, const QString &caption, Code Problem::*code,
                                  Series series) {
        return fields().add(Field::OneLine, name, caption,
                            [this, code, series](const QString &text) -> Status {
                                const auto read = readCode(text, attempt().problem.wheels);
                                if (!read)
                                    return read.error();
                                edit([&](Problem &problem) { problem.*code = *read; }, series);
                                return Done{};
                            });
    };
    m_start = codeField("start", Tr::tr("Start"), &Problem::start, TypingStart);
    m_target = codeField("target", Tr::tr("Target"), &Problem::target, TypingTarget);
    m_deadEnds = fields().add(Field::List, "deadEnds", {}, [this](const QString &text) -> Status {
        const auto read = readCodes(text, attempt().problem.wheels);
        if (!read)
            return read.error();
        edit([&](Problem &problem) { problem.deadEnds = *read; }, TypingDeadEnds);
        return Done{};
    });

    m_wheels = comboBox(Tr::tr("Wheels"), "wheels");
    for (int wheels = 1; wheels <= maxTracedWheels; ++wheels)
        m_wheels->addItem(QString::number(wheels));
    connect(m_wheels, &QComboBox::activated, this, [this](int index) {
        edit([index](Problem &problem) { problem = withWheels(problem, index + 1); });
    });
    m_search = comboBox(Tr::tr("Search"), "search");
    for (int strategy = 0; !isMistake(Strategy(strategy)); ++strategy)
        m_search->addItem(infoOf(Strategy(strategy)).title);
    connect(m_search, &QComboBox::activated, this,
            [this](int index) { setSearches(Strategy(index), m_rival); });

    QHBoxLayout *choices =
        row({captioned(Tr::tr("Wheels"), m_wheels), captioned(Tr::tr("Search"), m_search)});
    choices->setStretch(1, 1);
    frame().problemArea()->addLayout(row({m_start, m_target}));
    frame().problemArea()->addWidget(m_deadEnds);
    frame().problemArea()->addLayout(choices);
}

void LockPage::showProblem()
{
    const Problem &problem = attempt().problem;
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

void LockPage::attemptChanged(const Attempt &before)
{
    m_guide.discard();
    m_wayOn.reset();
    if (before.problem.wheels != attempt().problem.wheels) {
        m_selected.reset();
        m_pictures->setCamera({});
    }
    showProblem();
    if (before.problem == attempt().problem && !m_text.isEmpty())
        return present();
    m_text = toText(attempt().problem);
    solveOnSameLayer();
}

void LockPage::edit(const std::function<void(Problem &)> &alter, int series)
{
    Problem problem = attempt().problem;
    alter(problem);
    if (problem != attempt().problem)
        change({problem}, series);
}

void LockPage::toggleDeadEnd(Code code)
{
    // The step holds only the difference, since the list can be megabytes long.
    const qsizetype place = attempt().problem.deadEnds.indexOf(code);
    const auto toggled = [this, code, place] {
        Problem problem = attempt().problem;
        if (problem.deadEnds.removeAll(code) == 0)
            problem.deadEnds.insert(place < 0 ? problem.deadEnds.size() : place, code);
        return problem;
    };
    undoStack().push(new Edit(
        [this, toggled, trail = attempt().trail] {
            setAttempt({toggled(), trail});
        },
        [this, toggled] { setAttempt({toggled()}); }));
}

void LockPage::clickCode(Code code)
{
    // While a lock of another size is being solved, the map still shows the old one.
    if (m_solution.problem().wheels != attempt().problem.wheels)
        return;
    if (isWatching())
        toggleDeadEnd(code);
    else if (mode() == Mode::Play && attempt().allows(code))
        change({attempt().problem, attempt().trail + QList{code}});
    else if (mode() == Mode::Quiz && frame().quiz().question().onPicture)
        frame().quiz().pick(int(code));
}

void LockPage::showMenu(Code code, QPoint screenPosition)
{
    const int wheels = attempt().problem.wheels;
    if (m_solution.problem().wheels != wheels)
        return;
    const QString name = toText(code, wheels);
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    connect(&solver(), &SolverRunner::started, menu, &QWidget::close);
    menu->addAction(Tr::tr("Start at %1").arg(name), this,
                    [this, code] { edit([code](Problem &problem) { problem.start = code; }); });
    menu->addAction(Tr::tr("Make %1 the target").arg(name), this,
                    [this, code] { edit([code](Problem &problem) { problem.target = code; }); });
    menu->addAction((attempt().problem.isDead(code) ? Tr::tr("Clear the dead end %1")
                                                    : Tr::tr("Make %1 a dead end"))
                        .arg(name),
                    this, [this, code] { toggleDeadEnd(code); });
    if (isWatching())
        menu->addAction(Tr::tr("Why %1?").arg(name), this, [this, code] { select(code); });
    menu->popup(screenPosition);
}

void LockPage::turn(int turn)
{
    m_chosenWheel = turn / 2;
    if (mode() == Mode::Play && m_solution)
        clickCode(Neighbours(attempt().code(), attempt().problem.wheels)[turn]);
    present();
}

bool LockPage::playKey(const QKeyEvent &event)
{
    if (mode() == Mode::Quiz)
        return m_pictures->map().takeKey(event, true);
    const int wheels = attempt().problem.wheels;
    const QPoint direction = arrowDirection(event);
    m_chosenWheel = (m_chosenWheel + wheels + direction.x()) % wheels;
    if (direction.y() != 0)
        turn(2 * m_chosenWheel + (direction.y() > 0));
    else
        present();
    return !direction.isNull();
}

} // namespace lockstep::lock
