#include "ui/document/checkup.h"

#include "solvers/check/table.h"
#include "solvers/core/text.h"
#include "solvers/core/tr.h"
#include "ui/document/feedback.h"

#include <QFileInfo>
#include <QFileSystemWatcher>

namespace lockstep {

using namespace check;

Checkup::Checkup(const Judge &judge, std::function<Options()> options, QObject *parent)
    : QObject(parent), m_judge(judge), m_options(std::move(options))
{
    m_settle.setSingleShot(true);
    m_settle.setInterval(150);
    connect(&m_settle, &QTimer::timeout, this, &Checkup::reread);
    connect(&m_runner, &SolverRunner::progressed, this, [this](const Report &report) {
        if (std::exchange(m_report, report).states != report.states)
            emit changed();
    });
    connect(&m_runner, &SolverRunner::failed, this, &Checkup::failed);
    connect(&m_runner, &SolverRunner::stopped, this, [this] {
        m_isChecking = false;
        emit changed();
    });
}

void Checkup::setSource(const Source &source)
{
    forget();
    m_source = source;
    if (!source.name.isEmpty()) {
        // The folder too, since many editors save by replacing the file.
        m_watcher =
            new QFileSystemWatcher({source.name, QFileInfo(source.name).absolutePath()}, this);
        connect(m_watcher, &QFileSystemWatcher::fileChanged, &m_settle,
                qOverload<>(&QTimer::start));
        connect(m_watcher, &QFileSystemWatcher::directoryChanged, &m_settle,
                qOverload<>(&QTimer::start));
    }
    show({});
}

void Checkup::setText(const QString &text)
{
    forget();
    m_source = {{}, text};
    text.isEmpty() ? show({}) : emit changed();
}

void Checkup::open(const QString &path)
{
    if (!QFileInfo(path).isDir()) {
        const auto source = readSource(QFileInfo(path).absoluteFilePath());
        return source ? setSource(*source) : emit failed(source.error().message);
    }
    m_isChecking = false;
    m_runner.run([path](const Progress &) { return std::optional(rollOf({path})); },
                 [this, path](const Result<Roll> &roll) {
                     if (!roll)
                         return emit failed(roll.error().message);
                     forget();
                     m_folder = path;
                     m_roll = *roll;
                     choose(0);
                 });
}

void Checkup::start(Trust trust)
{
    if (trust != Trust::No && !isClass())
        m_trustedText = m_source.text;
    m_trustsFile |= trust == Trust::ThisFile && !isClass() && !m_source.name.isEmpty();
    const bool isTrusted =
        trust != Trust::No || m_trustsFile || (!isClass() && m_trustedText == m_source.text);
    struct Checked {
        Result<QList<Outcome>> outcomes;
        Roll roll = {};
    };
    m_runner.run(
        [&judge = m_judge, options = m_options(), source = m_source, folder = m_folder,
         isTrusted](const Progress &progress) -> std::optional<Checked> {
            const auto sandbox = isTrusted ? Sandbox::none() : Sandbox::open();
            if (!sandbox)
                return Checked{sandbox.error()};
            const Checker checker(judge, *sandbox, {.options = options});
            if (folder.isEmpty()) {
                const auto outcome = checker.check(source, progress);
                return outcome ? std::optional(Checked{QList{*outcome}}) : std::nullopt;
            }
            const auto roll = rollOf({folder}); // Late work may have come in.
            if (!roll)
                return Checked{QList{Outcome{folder, roll.error()}}, {{folder}, {}}};
            const auto outcomes = checker.checkAll(roll->programs, progress);
            return outcomes ? std::optional(Checked{*outcomes, *roll}) : std::nullopt;
        },
        [this, isTrusted, options = m_options()](const Checked &checked) {
            m_isChecking = false;
            m_needsTrust = !checked.outcomes;
            m_isFollowing =
                !isClass() && m_watcher && !m_needsTrust && (!isTrusted || m_trustsFile);
            if (m_needsTrust) {
                m_trouble = checked.outcomes.error().message;
                return;
            }
            m_roll = checked.roll;
            m_outcomes = *checked.outcomes;
            m_checkedWith = options;
            const auto failing =
                std::ranges::find_if(std::as_const(m_outcomes), [](const Outcome &each) {
                    return !each.finding || each.finding->verdict != Verdict::Accepted;
                });
            choose((failing - m_outcomes.cbegin()) % m_outcomes.size());
        });
    m_isChecking = true;
    m_needsTrust = false;
    m_trouble.clear();
    m_report = {};
    emit changed();
}

void Checkup::choose(qsizetype index)
{
    m_chosen = index;
    if (isClass()) {
        const auto source = readSource(m_roll.programs[index]);
        m_source = source ? *source : Source{m_roll.programs[index]};
    }
    if (m_outcomes.isEmpty())
        return show({});
    const Outcome &outcome = m_outcomes.at(index);
    m_trouble = outcome.finding ? QString() : outcome.finding.error().message;
    m_program = outcome.program;
    m_isCurrent = true;
    show(outcome.finding ? std::optional(*outcome.finding) : std::nullopt);
    emit found();
}

void Checkup::saveTable(const QString &path)
{
    m_runner.run(
        [&exam = m_judge.exam, outcomes = m_outcomes, options = m_checkedWith,
         path](const Progress &) {
            return std::optional(writeFile(path, toCsv(outcomes, exam, options)));
        },
        [this, path](const Status &status) {
            status ? emit saved(Tr::tr("The table is in “%1”.").arg(path))
                   : emit failed(status.error().message);
        });
}

void Checkup::saveFeedback(const QString &folder)
{
    m_runner.run(
        [&judge = m_judge, outcomes = m_outcomes, options = m_checkedWith,
         folder](const Progress &) {
            return std::optional(writeFeedback(folder, outcomes, judge, options));
        },
        [this, folder](const Result<int> &count) {
            count
                ? emit saved(Tr::tr("Wrote %Ln lesson(s) into “%1”.", nullptr, *count).arg(folder))
                : emit failed(count.error().message);
        });
}

void Checkup::showStored(const QJsonObject &stored)
{
    if (stored == m_stored)
        return;
    m_isCurrent = false;
    m_program.reset();
    m_trouble.clear();

    show(fromStored(stored, m_judge, m_options()));
}

Bulletin Checkup::bulletin() const
{
    const auto done = int(m_report.states);
    if (m_isChecking && isClass())
        return {
            Tone::Now,
            Tr::tr("Checking…"),
            {},
            Tr::tr("Checked %1 of %Ln program(s)", nullptr, int(m_roll.programs.size())).arg(done)};
    if (m_isChecking)
        return {Tone::Now,
                Tr::tr("Checking…"),
                {},
                done == 0 ? Tr::tr("It is being built.")
                          : Tr::tr("It has run %Ln case(s).", nullptr, done)};
    if (m_needsTrust)
        return {Tone::Now,
                Tr::tr("Nothing was run"),
                {},
                m_trouble + u'\n' +
                    Tr::tr("An unconfined program can read, change and send whatever you can. Run "
                           "only what you trust.")};
    if (!m_trouble.isEmpty())
        return {Tone::Now, Tr::tr("It could not be checked"), {}, m_trouble};
    if (m_finding)
        return m_told;
    if (isClass())
        return {Tone::Plain,
                Tr::tr("%Ln program(s) to check", nullptr, int(m_roll.programs.size())),
                {},
                Tr::tr("Nothing runs until you press Check.")};
    if (!m_source.text.trimmed().isEmpty())
        return {Tone::Plain,
                Tr::tr("Ready to check"),
                {},
                Tr::tr("Nothing runs until you press Check.")};
    return {Tone::Plain,
            Tr::tr("Find the smallest case that your program gets wrong"),
            {},
            m_judge.exam.function ? Tr::tr("Paste or drop your LeetCode solution in C++, C, Python "
                                           "or Java, or drop a class's folder.")
                                  : Tr::tr("Paste or drop a program in C++, C, Python or Java that "
                                           "reads the judge's input, or drop a class's folder.")};
}

void Checkup::reword()
{
    if (!m_finding)
        return;
    const bool isAccepted = m_finding->verdict == Verdict::Accepted;
    m_told = {isAccepted ? Tone::Goal : Tone::Forbidden, headlineOf(*m_finding, m_judge.exam),
              caseOf(*m_finding),
              causeOf(*m_finding, m_judge.exam, m_isCurrent ? m_checkedWith : m_options()),
              m_finding->words};
}

/// Lets go of all that belongs to the program or the class so far.
void Checkup::forget()
{
    m_runner.discard();
    m_settle.stop();
    delete std::exchange(m_watcher, nullptr);
    m_folder.clear();
    m_roll = {};
    m_outcomes.clear();
    m_trouble.clear();
    m_trustsFile = m_needsTrust = m_isCurrent = m_isFollowing = false;
}

void Checkup::show(const std::optional<Finding> &finding)
{
    m_finding = finding;
    if (!finding)
        m_program.reset();
    m_stored = finding ? toStored(*finding) : QJsonObject();
    reword();
    emit changed();
}

void Checkup::reread()
{
    const auto source = readSource(m_source.name);
    if (!source)
        return;
    m_watcher->addPath(m_source.name);
    if (std::exchange(m_source, *source) == *source)
        return;
    m_isCurrent = false;
    if (m_isFollowing || m_isChecking)
        return start();
    emit changed();
}

} // namespace lockstep
