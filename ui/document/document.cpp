#include "ui/document/document.h"

#include "solvers/core/tr.h"
#include "ui/document/checkup.h"
#include "ui/document/edit.h"

namespace lockstep {

Document::Document(const Judge &judge, Outline (*outline)())
    : m_judge(judge), m_makeOutline(outline), m_outline(outline()),
      m_checkup(new Checkup(
          judge, [this] { return options(); }, this))
{
    m_undo.setUndoLimit(200);
    connect(&m_timeline, &Timeline::moved, this,
            [this] { emit m_timeline.isPlaying() ? advanced() : changed(); });
    // Mere news makes way for the picture once that moves. A text that plays by itself leaves time
    // to read what was taken from it.
    connect(&m_timeline, &Timeline::moved, this, [this] {
        const bool isUnread = m_book.isFresh() && cases().leavesText && m_timeline.isPlaying() &&
                              m_timeline.track().markAt(m_timeline.position()) < 4;
        if (m_notice.tone == Tone::Done && m_timeline.transitionMilliseconds() > 0 && !isUnread)
            post({});
    });
    connect(&m_quiz, &Quiz::changed, this, &Document::changed);
    connect(&m_aside, &Aside::changed, this, &Document::changed);
    connect(&m_solver, &SolverRunner::started, this, [this] {
        m_isSolved = false;
        post({});
        askQuestion();
    });
    const auto giveUp = [this](const QString &why) {
        post({Tone::Now, Tr::tr("%1 The picture is out of date.").arg(why), Tr::tr("Solve again"),
              [this] { solve(); }});
        emit changed();
    };
    connect(&m_solver, &SolverRunner::failed, this, giveUp);
    connect(&m_solver, &SolverRunner::cancelled, this,
            [giveUp] { giveUp(Tr::tr("The search was cancelled.")); });
    follow(m_solver);
    follow(m_book.runner());
    connect(&m_book, &CaseBook::differencesFound, this, &Document::describeCase);
    follow(m_checkup->runner());
    connect(m_checkup, &Checkup::found, this, [this] {
        if (m_mode == Mode::Check)
            openFailure();
    });
    connect(m_checkup, &Checkup::changed, this, &Document::changed);
    connect(m_checkup, &Checkup::saved, this, [this](const QString &text) {
        post({Tone::Done, text});
    });
    connect(m_checkup, &Checkup::failed, this, [this](const QString &text) {
        post({Tone::Forbidden, text});
    });
}

void Document::retranslate()
{
    m_outline = m_makeOutline();
    m_aside.end();
    m_quiz.reword();
    m_checkup->reword();
    m_book.checkStatedAnswers();
    if (hasSolution())
        m_timeline.setTrack(track(), m_timeline.position());
}

void Document::setMode(Mode mode)
{
    if (!m_outline.modes.contains(mode))
        return;
    emit interrupted();
    m_timeline.setPlaying(false);
    m_mode = mode;
    m_hidesAnswer = m_presenting || !isWatching();
    modeChanged();
    askQuestion();
    emit changed();
}

void Document::setPresenting(bool presenting)
{
    if (std::exchange(m_presenting, presenting) != presenting)
        setHidesAnswer(presenting || !isWatching());
}

void Document::setHidesAnswer(bool hides)
{
    m_hidesAnswer = hides;
    emit changed();
}

bool Document::isAnswerHidden() const
{
    return m_aside.quiz().isOpen() || (m_hidesAnswer && !(hasSolution() && isReached()));
}

Quiz *Document::asking()
{
    return m_aside.isOn() ? &m_aside.quiz() : m_mode == Mode::Quiz ? &m_quiz : nullptr;
}

const Quiz *Document::asking() const
{
    return const_cast<Document *>(this)->asking();
}

void Document::askAboutStep()
{
    if (!m_isSolved || !isWatching())
        return;
    m_asideKind = m_aside.returns() ? m_asideKind + 1 : 0;
    m_aside.end();
    m_timeline.setPlaying(false);
    const QList<Question> questions = questionsAt(m_timeline.position());
    if (questions.isEmpty())
        return post({Tone::Done, Tr::tr("There is nothing to ask at this step. Try another.")});
    m_aside.put(questions[m_asideKind % questions.size()], true);
}

void Document::setPanels(QStringList names)
{
    names.sort();
    m_panels = names;
    emit changed();
}

void Document::openPanel(const QString &name)
{
    setPanels(m_panels.contains(name) ? m_panels : m_panels + QStringList(name));
    emit panelWanted(name);
}

void Document::post(const Notice &notice)
{
    m_notice = notice;
    emit noticeChanged();
}

bool Document::posesFailure() const
{
    const auto &finding = m_checkup->finding();
    if (!finding || finding->failure.input.isEmpty())
        return false;
    const Cases cases = *m_judge.read(finding->failure.input, {});
    return cases.text(0) == problemText() || cases.text(cases.count - 1) == problemText();
}

void Document::openFailure()
{
    const auto &finding = m_checkup->finding();
    if (!finding || finding->failure.input.isEmpty())
        return;
    Cases cases = *m_judge.read(finding->failure.input, {});
    cases.source = finding->failure.input;
    m_book.set(cases);
    chooseCase(0);
}

void Document::openCases(const Cases &cases)
{
    m_book.set(cases);
    chooseCase(0);
    m_book.setFresh();
    m_playsWhenSolved = cases.leavesText;
    describeCase();
}

void Document::chooseCase(qsizetype index)
{
    m_book.choose(index);
    m_hidesAnswer |= !isWatching(); // It was another problem whose answer was asked for.
    openProblem(cases().problem(index));
    caseChosen();
    describeCase();
}

int Document::example() const
{
    const auto found = std::ranges::find(m_outline.examples, problemText(), &Example::text);
    return found == m_outline.examples.end() ? -1 : int(found - m_outline.examples.begin());
}

QJsonObject Document::moment() const
{
    QJsonObject moment{{"puzzle", id()},         {"problem", problemText()},
                       {"mode", idOf(m_mode)},   {"unit", m_outline.units[m_timeline.unit()].id},
                       {"position", position()}, {"panels", QJsonArray::fromStringList(m_panels)}};
    if (m_mode == Mode::Quiz)
        moment["question"] = m_quiz.number();
    if (!m_presenting && m_hidesAnswer == isWatching())
        moment["hidesAnswer"] = m_hidesAnswer;
    if (m_mode == Mode::Check && m_checkup->finding())
        moment["finding"] = m_checkup->stored();
    saveAttempt(moment);
    saveSetup(moment);
    return moment;
}

Status Document::load(const QJsonObject &stored)
{
    const QJsonObject moment = migrated(stored);
    emit interrupted();
    m_timeline.setPlaying(false);
    m_isSolved = false;
    m_aim = moment["position"].toObject();
    const auto mode = std::ranges::find(m_outline.modes, moment["mode"].toString(), idOf);
    m_mode = mode == m_outline.modes.end() ? m_outline.modes.front() : *mode;
    const auto unit = std::ranges::find(m_outline.units, moment["unit"].toString(), &UnitName::id);
    m_hidesAnswer = moment["hidesAnswer"].toBool(m_presenting || !isWatching());
    m_panels = moment.contains(u"panels") ? moment["panels"].toVariant().toStringList()
                                          : m_outline.usualPanels;
    m_panels.sort();
    m_quiz.setNumber(moment["question"].toInt());
    auto cases = m_judge.read(moment["problem"].toString(), {});
    if (cases)
        cases->source = moment["problem"].toString();
    m_book.set(cases ? *cases : *m_judge.read(m_outline.examples.constFirst().text, {}));
    loadAttempt(m_book.cases().problem(0), moment);
    loadSetup(moment);
    if (m_mode == Mode::Check)
        m_checkup->showStored(moment.value("finding").toObject());
    m_timeline.setUnit(unit == m_outline.units.end() ? m_outline.usualUnit
                                                     : int(unit - m_outline.units.begin()));
    setEdited(false);
    emit edited();
    return cases ? Status(Done{}) : cases.error();
}

QList<Key> Document::keys() const
{
    Key mode{"mode", Key::Word};
    for (const Mode each : m_outline.modes)
        mode.words.append(idOf(each));
    Key unit{"unit", Key::Word};
    for (const UnitName &each : m_outline.units)
        unit.words.append(each.id);
    return QList<Key>{{"puzzle", Key::Word, {id()}},
                      {"problem", Key::Text},
                      mode,
                      unit,
                      {"position", Key::Position},
                      {"hidesAnswer", Key::Flag},
                      {"question", Key::Number},
                      {"finding", Key::Data}} +
           m_outline.keys;
}

bool Document::poses(const QJsonObject &moment) const
{
    const auto cases = m_judge.read(moment["problem"].toString(), {});
    return moment["puzzle"] == id() && cases && cases->text(0) == problemText();
}

void Document::visit(const QJsonObject &moment, const QJsonObject &position)
{
    const auto back = [this, before = this->moment(), cases = cases(), index = m_book.index(),
                       kept = m_kept, visited = m_visited] {
        (void)load(before);
        m_book.set(cases, index);
        m_kept = kept;
        solve();
        emit changed();
        emit returned(m_visited = visited);
    };
    const auto forth = [=, this] {
        (void)load(moment);
        solveFrom(position);
        emit changed();
        emit returned(m_visited = moment);
    };
    const bool edited = isEdited();
    if (!edited && m_undo.index() == 0) {
        m_undo.clear();
        return forth();
    }
    constexpr int visits = std::numeric_limits<int>::max(); // A run of slides is one undo step.
    m_undo.push(new Edit(back, forth, visits));
    if (edited) {
        post({Tone::Now, Tr::tr("The slide has replaced your changes to this page."),
              Tr::tr("Bring them back"),
              [this, index = m_undo.index() - 1] { m_undo.setIndex(index); }});
    }
}

void Document::solveFrom(const QJsonObject &position)
{
    m_aim = position;
    m_isSolved = false;
    startSolving();
}

QJsonObject Document::position() const
{
    return m_isSolved ? positionToJson(m_timeline.position()) : m_aim;
}

void Document::wait()
{
    while (isBusy())
        std::ranges::for_each(m_runners, &SolverRunner::wait);
}

Document::Reader Document::reader() const
{
    return [read = m_judge.read](const QString &text) { return read(text, {}); };
}

void Document::askForAnswer()
{
    if (!m_isSolved && !m_solver.isRunning())
        solve();
    else if (m_aside.quiz().isOpen())
        m_aside.advance();
    else if (isAnswerHidden())
        setHidesAnswer(false);
    else if (m_isSolved)
        explainAnswer();
}

QString Document::caption() const
{
    const QString asked = asking() ? asking()->sentence() : QString();
    return asked.isEmpty() ? narration() : asked;
}

void Document::follow(SolverRunner &runner)
{
    m_runners.append(&runner);
    connect(&runner, &SolverRunner::started, this, [this, &runner] { emit working(&runner); });
    connect(&runner, &SolverRunner::stopped, this, [this] {
        if (!isBusy())
            emit settled();
    });
}

void Document::solved()
{
    m_isSolved = true;
    m_timeline.setTrack(track(), positionFromJson(m_aim));
    askQuestion();
    if (std::exchange(m_playsWhenSolved, false) && m_book.isFresh() && m_mode == Mode::Watch &&
        !m_presenting)
        m_timeline.setPlaying(true);
}

void Document::describeCase()
{
    if (cases().text(m_book.index()) != problemText())
        return;
    if (const Notice remark = m_book.remark(m_hidesAnswer); !remark.text.isEmpty())
        post(remark);
}

QJsonObject Document::work() const
{
    QJsonObject work{{"problem", problemText()}};
    saveAttempt(work);
    return work;
}

Options Document::options() const
{
    QJsonObject attempt;
    saveAttempt(attempt);
    Options options;
    for (const Option &option : m_judge.readOptions())
        options[option.name] = attempt.value(option.name).toVariant();
    return options;
}

void Document::askQuestion()
{
    m_aside.drop();
    m_quiz.start(m_mode == Mode::Quiz && m_isSolved ? std::optional(qHash(problemText()))
                                                    : std::nullopt);
}

} // namespace lockstep
