// How many wrong programs the checker's cases catch, beside uniformly random ones. It lists any
// that they miss; one that reads past an array may come and go with what lies there.
// usage: bench_mutants [PART-OF-A-PROGRAM'S-NAME]

#include "solvers/check/checker.h"
#include "solvers/core/random.h"
#include "solvers/digits/judge.h"
#include "solvers/jigsaw/judge.h"
#include "solvers/jigsaw/problem.h"
#include "solvers/lock/judge.h"
#include "solvers/lock/problem.h"
#include "tests/benchmarks/measure.h"
#include "tests/check/mutation.h"

#include <QCoreApplication>
#include <QFile>
#include <QProcess>
#include <QTemporaryDir>
#include <QtConcurrentMap>

#include <numeric>
#include <optional>

using namespace lockstep;

namespace {

constexpr quint32 seeds = 3;
constexpr int randomCases = 1000;

/// Draws an input that the judge may not allow: uniformly, or from a few values, where chance
/// meets more of the awkward ones.
using Draw = QString (*)(Random &, bool isUniform);

/// Some of the numbers from @p least up, of which there are @p count.
QList<int> someOf(Random &random, int least, int count, int kept)
{
    QList<int> values(count);
    std::iota(values.begin(), values.end(), least);
    random.shuffle(values);
    return values.first(kept);
}

QString drawLock(Random &random, bool isUniform)
{
    const int width = isUniform ? 10 : random.between(2, 5);
    std::array<int, 4> lowest{};
    for (int &digit : lowest)
        digit = 10 - random.below(width);
    const auto code = [&] {
        lock::Code drawn = 0;
        for (const int digit : lowest)
            drawn = 10 * drawn + lock::Code(digit + random.below(width)) % 10;
        return drawn;
    };
    const bool mayJam = isUniform || random.below(20) == 0;
    lock::Problem problem{4, 0, code(), {}};
    for (int left = random.between(1, std::min(500, width * width * width * width)); left > 0;
         --left) {
        if (const lock::Code dead = code(); dead != problem.target && (dead != 0 || mayJam))
            problem.deadEnds.append(dead);
    }
    return toText(problem);
}

QString drawDigits(Random &random, bool isUniform)
{
    const QList<int> digits = someOf(random, 0, 10, random.between(2, 10));
    const auto number = [&] {
        if (isUniform)
            return random.between(0, 100'000);
        int drawn = 0;
        for (int length = random.between(1, 6); length > 0; --length)
            drawn = 10 * drawn + digits[random.below(int(digits.size()))];
        return std::min(drawn, 100'000);
    };
    const int pairs = random.between(1, 10);
    QString input = QString::number(pairs);
    for (int at = 0; at < 2 * pairs; ++at)
        input += (at % 2 == 0 ? "\n" : " ") + QString::number(number());
    return input;
}

QString drawJigsaw(Random &random, bool isUniform)
{
    const QList<int> edges = someOf(random, 1, 8, isUniform ? 8 : random.between(4, 8));
    jigsaw::Problem problem{QList<jigsaw::Piece>(random.between(2, 8))};
    for (jigsaw::Piece &piece : problem.pieces) {
        for (quint8 &edge : piece.edges)
            edge = quint8(edges[random.below(int(edges.size()))]);
    }
    return toText(problem);
}

struct Puzzle {
    const char *name;
    const Judge &judge;
    Draw draw;
    int poolSize;
    QStringList programs;
};

QStringList drawn(const Puzzle &puzzle, int count, bool isUniform)
{
    Random random(752);
    QStringList inputs;
    while (inputs.size() < count) {
        if (const QString input = puzzle.draw(random, isUniform); puzzle.judge.exam.allows(input))
            inputs.append(input);
    }
    return inputs;
}

QString saved(const QString &path, const QByteArray &bytes)
{
    QFile file(path);
    if (!file.open(QFile::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(path));
    return path;
}

QByteArray textOf(const QString &program)
{
    QFile file(PROGRAMS + program + ".txt");
    if (!file.open(QFile::ReadOnly))
        qFatal("There is no program %s", qPrintable(program));
    return file.readAll();
}

/// Runs programs on files of cases with tests/check/programs/rig.c.txt, where a case costs far
/// less than it does confined.
class Rig
{
public:
    explicit Rig(const Puzzle &puzzle) : m_judge(puzzle.judge)
    {
        for (quint32 seed = 1; seed <= seeds; ++seed) {
            QStringList inputs;
            for (const CaseGroup &group : m_judge.exam.cases(seed))
                inputs += group.inputs;
            m_caseCount = inputs.size();
            m_files.append(fileOf(inputs));
        }
        m_files.append(fileOf(drawn(puzzle, randomCases, true)));
        m_pool = fileOf(drawn(puzzle, puzzle.poolSize, false));
    }

    struct Fate {
        bool isWrong;
        bool failsOurs; ///< With every seed.
        bool failsRandom;
    };

    qsizetype caseCount() const { return m_caseCount; }

    /// Nothing if @p text does not compile.
    std::optional<Fate> fateOf(const QString &text) const
    {
        const QTemporaryDir folder;
        saved(folder.filePath("mutant.c"), text.toUtf8());
        const QString rig = folder.filePath("rig");
        if (!outputOf("gcc", {"-O1", "-w", "-pipe", m_judge.exam.function ? "-DCALLED" : "-UCALLED",
                              saved(rig + ".c", textOf("rig.c")), "-o", rig}))
            return std::nullopt;
        const QByteArray fails = outputOf(rig, m_files).value();
        return Fate{fails.contains('1') || outputOf(rig, {m_pool}).value() == "1",
                    !fails.first(seeds).contains('0'), fails.endsWith('1')};
    }

private:
    static std::optional<QByteArray> outputOf(const QString &program, const QStringList &arguments)
    {
        QProcess process;
        process.start(program, arguments);
        return process.waitForFinished(-1) && process.exitCode() == 0
                   ? std::optional(process.readAllStandardOutput())
                   : std::nullopt;
    }

    QString fileOf(const QStringList &inputs) const
    {
        QByteArray bytes;
        for (const QString &input : inputs)
            bytes += m_judge.exam.feed(input) + '\0' +
                     check::expectedFor(m_judge, input).toLatin1() + '\n' + '\0';
        return saved(m_folder.filePath(QString::number(m_files.size())), bytes + '\0');
    }

    const Judge &m_judge;
    QTemporaryDir m_folder;
    QStringList m_files; ///< Ours for each seed, and then the random ones.
    QString m_pool;
    qsizetype m_caseCount = 0;
};

/// Prints the row of @p puzzle, and returns the wrong mutants that our cases miss.
QStringList measure(const Puzzle &puzzle)
{
    const Rig rig(puzzle);
    int built = 0;
    int wrong = 0;
    int random = 0;
    QStringList missed;
    for (const QString &program : puzzle.programs) {
        const auto original = rig.fateOf(textOf(program));
        if (!original || original->isWrong)
            qFatal("%s fails, or gcc does not work", qPrintable(program));
        const QList<test::Mutant> mutants = test::mutantsOf(textOf(program));
        const auto fates = QtConcurrent::blockingMapped<QList<std::optional<Rig::Fate>>>(
            mutants, [&](const test::Mutant &mutant) { return rig.fateOf(mutant.text); });
        for (qsizetype at = 0; at < fates.size(); ++at) {
            const Rig::Fate fate = fates[at].value_or(Rig::Fate{});
            built += fates[at].has_value();
            wrong += fate.isWrong;
            random += fate.failsRandom;
            if (fate.isWrong && !fate.failsOurs)
                missed.append(QStringLiteral("%1: `%2`").arg(program, mutants[at].line));
        }
    }
    const auto share = [&](qsizetype caught) {
        return QStringLiteral("%1 (%2%)")
            .arg(caught)
            .arg(100.0 * double(caught) / wrong, 0, 'f', 1);
    };
    bench::printRow({puzzle.name, QString::number(built), QString::number(wrong),
                     QString::number(rig.caseCount()), share(wrong - missed.size()),
                     share(random)});
    return missed;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    Puzzle puzzles[]{{"Lock",
                      lock::judge,
                      drawLock,
                      5000,
                      {"lock.c", "lock-layers.c", "lock-ends.c", "lock-guided.c"}},
                     {"Digits", digits::judge, drawDigits, 2000, {"digits.c", "digits-text.c"}},
                     {"Jigsaw", jigsaw::judge, drawJigsaw, 2000, {"jigsaw.c", "jigsaw-table.c"}}};
    bench::printHeader({"Puzzle", "Mutants", "Wrong ones", "Our cases", "Caught by ours",
                        "Caught by 1,000 random cases"});
    QStringList missed;
    for (Puzzle &puzzle : puzzles) {
        puzzle.programs = puzzle.programs.filter(QCoreApplication::arguments().value(1));
        if (!puzzle.programs.isEmpty())
            missed += measure(puzzle);
    }
    for (const QString &mutant : std::as_const(missed))
        std::printf("\nMissed in %s\n", qUtf8Printable(mutant));
}
