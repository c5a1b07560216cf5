#ifdef _WIN32

#include "tests/app/program.h"
#include "tests/suite.h"

#include "solvers/check/process.h"

#include <QTemporaryDir>
#include <qt_windows.h>

using namespace lockstep;
using namespace lockstep::check;
using namespace lockstep::test;

/// The job object that holds a checked program on Windows.
class JobTest : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString idFile() const { return m_folder->filePath("id"); }
    HANDLE openChild() const
    {
        return OpenProcess(SYNCHRONIZE, FALSE, contentsOf(idFile()).trimmed().toUInt());
    }

private slots:
    void init() { m_folder.emplace(); }

    void limitsCountWhatAChildUses_data()
    {
        QTest::addColumn<End>("end");
        QTest::newRow("spin") << End::OutOfTime;
        QTest::newRow("hoard") << End::OutOfMemory;
        QTest::newRow("threads") << End::TooManyThreads;
    }

    void limitsCountWhatAChildUses()
    {
        QFETCH(const End, end);
        Process process(
            {UNRULY_PROGRAM, {"child", QTest::currentDataTag(), idFile()}},
            {.seconds = end == End::OutOfTime ? 1.0 : 60, .bytes = 100 << 20, .threads = 40});
        QCOMPARE(process.wait({}), end);
    }

    void aCrashIsNamed()
    {
        Process process({UNRULY_PROGRAM, {"crash"}}, {.seconds = 60});
        QCOMPARE(process.wait({}), End::Exited);
        QCOMPARE(process.fault(), "Access violation");
    }

    void aMissingProgramIsNotStarted()
    {
        QCOMPARE(Process({m_folder->filePath("none")}, {.seconds = 60}).wait({}), End::NotStarted);
    }

    void childrenEndWithTheRun()
    {
        std::optional<Process> process;
        process.emplace(Command{UNRULY_PROGRAM, {"child", "wait", idFile()}},
                        Limits{.seconds = 60});
        QCOMPARE(process->wait({}, [](const QByteArray &said) { return !said.isEmpty(); }),
                 End::Ready);
        const HANDLE child = openChild();
        QCOMPARE(WaitForSingleObject(child, 0), WAIT_TIMEOUT);
        process.reset();
        QCOMPARE(WaitForSingleObject(child, 0), WAIT_OBJECT_0);
    }

    void childrenEndWhenLockstepIsKilled()
    {
        QProcess lockstep;
        start(lockstep, LOCKSTEP_PROGRAM,
              {"check", "lock", "--trust", "--time-limit", "600", "--command",
               QStringLiteral(R"("%1" child wait "%2")").arg(UNRULY_PROGRAM, idFile())});
        QTRY_VERIFY_WITH_TIMEOUT(contentsOf(idFile()).endsWith('\n'), 120'000);
        const HANDLE child = openChild();
        QCOMPARE(WaitForSingleObject(child, 0), WAIT_TIMEOUT);
        lockstep.kill();
        QVERIFY(lockstep.waitForFinished());
        QCOMPARE(WaitForSingleObject(child, 120'000), WAIT_OBJECT_0);
    }

    void nothingRunsWithoutTrust()
    {
        const Outcome outcome =
            runProgram(LOCKSTEP_PROGRAM,
                       {"check", "lock", "--command",
                        QStringLiteral(R"("%1" child wait "%2")").arg(UNRULY_PROGRAM, idFile())});
        VERIFY_HAS(outcome.error, "--trust");
        QCOMPARE(outcome.code, 1);
        QVERIFY(!QFile::exists(idFile()));
    }
};

LOCKSTEP_SUITE(JobTest)
#include "jobs.moc"

#endif
