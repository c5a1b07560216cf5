#include "solvers/lock/exam.h"

#include "solvers/core/tr.h"
#include "solvers/lock/breach.h"
#include "solvers/lock/reader.h"
#include "solvers/lock/recording.h"
#include "solvers/lock/search.h"
#include "solvers/lock/testcases.h"

namespace lockstep::lock {
namespace {

Problem lockIn(const QString &input)
{
    return read(input)->constFirst();
}

bool allows(const QString &input)
{
    const auto locks = read(input);
    return locks && locks->size() == 1 && isAllowed(locks->front());
}

QStringList simpler(const QString &input)
{
    QStringList inputs;
    for (const Problem &lock : simplerThan(lockIn(input)))
        inputs.append(toText(lock));
    return inputs;
}

/// What the answer alone shows.
QString explainAnswer(const Problem &lock, const QString &printed, int answer)
{
    bool isNumber = false;
    const int turns = printed.toInt(&isNumber);
    if (printed == u"None")
        return Tr::tr("It reaches the end of the function without a return.");
    if (!isNumber)
        return printed.isEmpty() ? QString()
                                 : Tr::tr("The answer must be a whole number and nothing else.");
    if (lock.isDead(lock.start))
        return Tr::tr("The start is a dead end, so the lock is jammed before any turn.");
    if (answer == 0)
        return Tr::tr("The start is the target, so the lock is open before any turn.");
    if (turns == freeDistance(lock.start, lock.target, lock.wheels))
        return Tr::tr("%1 would be right if there were no dead ends.").arg(turns);
    return {};
}

/// A recording does not show the counter, so these are the classic slips that fit its result.
QStringList miscountsGiving(const Trace &trace)
{
    const Problem &lock = trace.problem;
    const int printed = trace.printed;
    const bool takesTarget = trace.visits[lock.target].expansion != never;
    QStringList fits;
    for (const auto &[mistake, sentence] :
         {std::pair(
              Strategy::SizeInLoop,
              Tr::tr("Reading the queue's size inside the loop, while it changes, gives %1.")),
          {Strategy::StepPerCode,
           Tr::tr("Counting each combination, instead of each layer, gives %1.")},
          {Strategy::OneTooMany, Tr::tr("Starting the counter at 1 gives %1.")},
          {Strategy::OneTooFew,
           Tr::tr("Returning as the target joins, before that turn is counted, gives %1.")}}) {
        if (!(takesTarget && testsOnJoining(mistake)) &&
            std::ranges::any_of(orders, [&, mistake = mistake](Order order) {
                return search(lock, mistake, {}, order)->printed == printed;
            }))
            fits.append(sentence.arg(printed));
    }
    return fits;
}

QString explain(const Failure &failure, const QVariantHash &)
{
    const Problem lock = lockIn(failure.input);
    const Analysis analysis = *analyse(lock);
    const auto trace = traceOf(lock, failure);
    const auto breach = trace ? firstBreach(*trace, analysis) : std::nullopt;
    if (!breach || failure.printed == u"None")
        return explainAnswer(lock, failure.printed, analysis.answer);
    QStringList said{describe(*breach, *trace, analysis)};
    if (breach->rule == Breach::Miscounts)
        said += miscountsGiving(*trace);
    return said.join(u'\n');
}

/// LeetCode's two lines.
QByteArray feed(const QString &input)
{
    const qsizetype list = input.indexOf(u'[');
    return (input.sliced(list, input.indexOf(u']') + 1 - list) + u'\n' + input.section(u' ', -1) +
            u'\n')
        .toLatin1();
}

QString followNotes(const QString &input, const QByteArray &notes)
{
    const Problem lock = lockIn(input);
    return toText(follow(lock, notes), lock.wheels);
}

} // namespace

const Exam exam{testCases, allows, simpler, explain, feed, "openLock", followNotes};

} // namespace lockstep::lock
