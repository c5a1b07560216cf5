#include "solvers/check/checker.h"

#include "solvers/check/session.h"
#include "solvers/core/text.h"
#include "solvers/core/tr.h"

#include <QThreadPool>
#include <QtConcurrentMap>

#include <mutex>

namespace lockstep::check {
namespace {

constexpr qsizetype batchSize = Session::batchSize;

/// The examination of one built program.
class Examination
{
public:
    Examination(const Judge &judge, const Settings &settings, const Program &program,
                Finding finding, const Progress &progress)
        : m_judge(judge), m_settings(settings), m_program(program), m_finding(std::move(finding)),
          m_progress([this, progress](const Report &) {
              return progress.report({m_fraction, 0, m_finding.cases});
          })
    {}

    Finding conclude(const QList<CaseGroup> &groups)
    {
        qsizetype smallest = maxInputBytes;
        for (const CaseGroup &group : groups) {
            m_finding.groups.append({group.title, int(group.inputs.size())});
            smallest = std::min(smallest, group.inputs.front().size());
        }
        runCases(groups);
        if (m_failures.isEmpty())
            return m_finding;
        m_failed = m_failures.front();
        const Verdict verdict = m_failed->run.verdict;
        const bool isCheap = (verdict == Verdict::Wrong || verdict == Verdict::Crashed) &&
                             m_failed->run.detail != Finding::TooManyThreads;
        if (isCheap && m_program.isCalled() && !failsAlone(m_failed->input))
            findEarlierCase();
        else if (isCheap)
            shrink(smallest);
        describe();
        return m_finding;
    }

private:
    struct Trial {
        QString input;
        QString expected;
        Run run;
    };

    /// Runs a batch, and judges each run.
    QList<Trial> tryOut(Session &session, const QStringList &inputs) const
    {
        QList<Trial> trials;
        for (Run &run : session.run(inputs)) {
            const QString &input = inputs[trials.size()];
            const QString expected = expectedFor(m_judge, input, m_settings.options);
            if (run.verdict == Verdict::Accepted &&
                run.printed.simplified() != expected.simplified()) {
                run.verdict = Verdict::Wrong;
                run.detail = run.printed.isEmpty() ? Finding::NoOutput : Finding::None;
            }
            trials.append({input, expected, run});
        }
        return trials;
    }

    /// The last of @p inputs, in a new process.
    Trial tryAfresh(const QStringList &inputs) const
    {
        Session session(m_program, m_progress);
        return tryOut(session, inputs).back();
    }

    bool failsAlone(const QString &input) const
    {
        return tryAfresh({input}).run.verdict != Verdict::Accepted;
    }

    /// A group ends with the batch that it fails in, and all end with a run that costs a limit.
    void runCases(const QList<CaseGroup> &groups)
    {
        Session session(m_program, m_progress);
        for (qsizetype index = 0; index < groups.size(); ++index) {
            Finding::Group &tally = m_finding.groups[index];
            while (tally.ran < tally.size && tally.failed == 0) {
                m_fraction = 0.1 + 0.8 * (double(index) + double(tally.ran) / tally.size) /
                                       double(groups.size());
                for (Trial &trial :
                     tryOut(session, groups[index].inputs.mid(
                                         tally.ran, m_program.isCalled() ? batchSize : 1))) {
                    // What it leaks adds up over our cases, which are more than the judge's.
                    if (trial.run.verdict == Verdict::TooMuchMemory && m_program.isCalled() &&
                        m_finding.cases > 0)
                        trial = tryAfresh({trial.input});
                    ++tally.ran;
                    ++m_finding.cases;
                    const Verdict verdict = trial.run.verdict;
                    tally.failed += verdict != Verdict::Accepted;
                    if (verdict != Verdict::Accepted)
                        m_failures.append(trial);
                    else if (m_failures.isEmpty())
                        m_passed.append(trial.input);
                    if (hitsLimit(verdict) || trial.run.detail != Finding::None)
                        return;
                }
            }
        }
    }

    /// Shrinking can get stuck, so it starts from a few failures unless one comes out as small as
    /// any case.
    void shrink(qsizetype smallest)
    {
        constexpr qsizetype mostStarts = 8;
        const Verdict verdict = m_failed->run.verdict;
        std::stable_sort(m_failures.begin() + 1, m_failures.end(),
                         [](const Trial &one, const Trial &other) {
                             return one.input.size() < other.input.size();
                         });
        m_failures.removeIf([verdict](const Trial &each) { return each.run.verdict != verdict; });
        m_triesLeft = m_program.isCalled() ? 800 : 250;
        for (const Trial &start : m_failures.mid(0, mostStarts)) {
            const Trial small = shrunk(start);
            const bool isBetter = start.input == m_failures.front().input ||
                                  small.input.size() < m_failed->input.size();
            // State that it carried from one try to the next may have led us astray.
            if (const Trial alone =
                    isBetter && m_program.isCalled() ? tryAfresh({small.input}) : small;
                isBetter && alone.run.verdict == verdict)
                m_failed = alone;
            if (m_failed->input.size() <= smallest || m_triesLeft < 200)
                break;
        }
    }

    /// Takes the first simpler input that fails in the same way, for as long as there is one.
    Trial shrunk(Trial best)
    {
        Session session(m_program, m_progress);
        QStringList simpler = m_judge.exam.simpler(best.input);
        for (; !simpler.isEmpty() && m_triesLeft > 0; --m_triesLeft) {
            m_fraction = 1 - 0.1 * m_triesLeft / 800;
            const Trial trial = tryOut(session, {simpler.takeFirst()}).back();
            if (hitsLimit(trial.run.verdict))
                m_triesLeft -= 400; // It has cost a whole limit.
            if (trial.run.verdict == best.run.verdict) {
                best = trial;
                simpler = m_judge.exam.simpler(trial.input);
            }
        }
        return best;
    }

    void findEarlierCase()
    {
        m_finding.passesAlone = true;
        const QString input = m_failed->input;
        for (const QString &earlier : (QStringList(input) + m_passed).mid(0, batchSize)) {
            if (const Trial trial = tryAfresh({earlier, input});
                trial.run.verdict == m_failed->run.verdict) {
                m_finding.before = earlier;
                m_failed = trial;
                return;
            }
        }
    }

    void describe()
    {
        const auto &[input, expected, run] = *m_failed;
        m_finding.verdict = run.verdict;
        m_finding.detail = run.detail;
        if (run.verdict == Verdict::DoesNotCompile) {
            m_finding.cases = 0;
            m_finding.groups.clear();
            return;
        }
        m_finding.failure = {input, expected, run.printed};
        m_program.quote(run.errors, m_finding);
        if (run.verdict == Verdict::Crashed && run.detail == Finding::None && m_program.isNative())
            locateCrash();
        if (m_settings.records && m_program.isCalled() && !m_finding.passesAlone)
            m_finding.failure.recording =
                m_judge.exam.follow(input, Session(m_program, m_progress).record(input));
    }

    /// A second build only adds to the words. Where there is no sanitizer, it adds nothing.
    void locateCrash()
    {
        const auto guarded = m_program.twin();
        const auto built = guarded->build(m_progress, true);
        if (!built || built->verdict != Verdict::Accepted)
            return;
        QStringList inputs{m_finding.before, m_failed->input};
        inputs.removeAll(QString());
        Finding second = m_finding;
        guarded->quote(Session(*guarded, m_progress).run(inputs).back().errors, second);
        m_finding.line = second.line;
        if (second.line > 0 && !second.words.contains(u"ABRT"))
            m_finding.words += u'\n' + second.words;
    }

    const Judge &m_judge;
    const Settings &m_settings;
    const Program &m_program;
    Finding m_finding;
    double m_fraction = 0.1;
    Progress m_progress;
    QList<Trial> m_failures;
    std::optional<Trial> m_failed; ///< The one to report.
    int m_triesLeft = 0;
    QStringList m_passed; ///< Before the first failure.
};

} // namespace

Checker::Checker(const Judge &judge, const Sandbox &sandbox, const Settings &settings)
    : m_judge(judge), m_settings(settings),
      m_bench(new Bench{judge.exam, sandbox, settings.seconds}),
      m_groups(judge.exam.cases(settings.seed))
{
    sweepScratch();
}

std::optional<Outcome> Checker::check(const Source &source, const Progress &progress) const
{
    const auto program = std::make_shared<Program>(m_bench, source);
    Outcome outcome{source.name, program->build(progress)};
    try {
        if (outcome.finding && outcome.finding->verdict == Verdict::Accepted) {
            outcome.finding = Examination(m_judge, m_settings, *program, *outcome.finding, progress)
                                  .conclude(m_groups);
            outcome.program = program;
        }
    } catch (const Interruption &interruption) {
        if (interruption.message.isEmpty())
            return std::nullopt;
        outcome.finding = Error{interruption.message};
    }
    return progress.report({1, 0, outcome.finding ? outcome.finding->cases : 0})
               ? std::optional(outcome)
               : std::nullopt;
}

std::optional<QList<Outcome>> Checker::checkAll(const QStringList &paths,
                                                const Progress &progress) const
{
    std::mutex mutex;
    qint64 done = 0;
    bool isStopped = false;
    const Progress shared([&](const Report &) {
        const std::scoped_lock lock(mutex);
        isStopped = isStopped || !progress.report({double(done) / double(paths.size()), 0, done});
        return !isStopped;
    });
    QThreadPool pool;
    const QList<std::optional<Outcome>> outcomes =
        QtConcurrent::mapped(&pool, paths, [&](const QString &path) -> std::optional<Outcome> {
            const auto source = readSource(path);
            auto outcome = !shared.report({}) ? std::nullopt
                           : source           ? check(*source, shared)
                                              : Outcome{path, source.error()};
            if (outcome && paths.size() > 200)
                outcome->program.reset(); // Each keeps a scratch folder.
            const std::scoped_lock lock(mutex);
            ++done;
            return outcome;
        }).results();
    if (isStopped)
        return std::nullopt;
    QList<Outcome> all;
    for (const auto &outcome : outcomes)
        all.append(*outcome);
    return all;
}

QString expectedFor(const Judge &judge, const QString &input, const Options &options)
{
    const Cases cases = *judge.read(input, options);
    QStringList answers;
    for (qsizetype at = 0; at < cases.count; ++at)
        answers.append(QString::fromLatin1(*cases.answer(at, {})));
    return answers.join(u'\n');
}

std::optional<QStringList> ask(const Program &program, const QStringList &inputs,
                               const Progress &progress)
{
    Session session(program, progress);
    QStringList answers;
    try {
        while (answers.size() < inputs.size()) {
            for (const Run &run : session.run(inputs.mid(answers.size(), batchSize))) {
                if (hitsLimit(run.verdict))
                    return answers;
                answers.append(run.printed);
            }
        }
    } catch (const Interruption &interruption) {
        if (interruption.message.isEmpty())
            return std::nullopt;
    }
    return answers;
}

} // namespace lockstep::check
