#include "solvers/core/text.h"
#include "solvers/digits/judge.h"
#include "tests/check/programs.h"

#include <QScopeGuard>
#include <QTemporaryDir>
#include <QUuid>

#ifdef Q_OS_LINUX
#include <arpa/inet.h>
#include <unistd.h>
#endif

using namespace lockstep;
using namespace lockstep::check;
using namespace lockstep::test;

namespace {

Outcome outcomeOf(const Sandbox &sandbox, const Source &source)
{
    return *Checker(digits::judge, sandbox).check(source);
}

/// How many processes have @p mark among their arguments.
int running(const QString &mark)
{
    int count = 0;
    for (const QString &process : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
        QFile words("/proc/" + process + "/cmdline");
        count += words.open(QFile::ReadOnly) && words.readAll().contains(mark.toLatin1());
    }
    return count;
}

/// It leaves its session behind, as a daemon does, and never ends.
QString lingering(const QString &mark)
{
    return QStringLiteral(
               "import subprocess, sys\nsubprocess.Popen([sys.executable, '-c', 'import signal; "
               "signal.pause()', '%1'], start_new_session=True)\nwhile True: pass")
        .arg(mark);
}

} // namespace

/// Each trespass is tried unconfined too, where it must succeed, on files and a port of the test's
/// own.
class ConfinementTest : public QObject
{
    Q_OBJECT

    /// What a Python @p expression gives, or "refused".
    static QString valueOf(const Sandbox &sandbox, const QString &expression)
    {
        const Outcome outcome = outcomeOf(
            sandbox,
            {"a.py",
             QStringLiteral("import os, socket\ntry: print(%1)\nexcept OSError: print('refused')")
                 .arg(expression)});
        return outcome.finding ? outcome.finding->failure.printed : outcome.finding.error().message;
    }

    Sandbox m_sandbox;
    QTemporaryDir m_folder;

private slots:
    void initTestCase()
    {
        const auto sandbox = Sandbox::open();
        if (!sandbox)
            QSKIP(qPrintable(sandbox.error().message));
        m_sandbox = *sandbox;
        QVERIFY(writeFile(m_folder.filePath("marks"), "marks_of_the_class"));
    }

    void filesAndEnvironmentAreOutOfReach()
    {
        qputenv("LOCKSTEP_TEST_SECRET", "hidden");
        const QString made = m_folder.filePath("made");
        const QString read = QStringLiteral("open('%1').read()").arg(m_folder.filePath("marks"));
        const QString write = QStringLiteral("open('%1', 'w').write('abc')").arg(made);
        const QString variable =
            "'hidden' in str(os.environ) + open('/proc/%d/environ' % os.getppid()).read()";
        QCOMPARE(valueOf(m_sandbox, read), "refused");
        QCOMPARE(valueOf(m_sandbox, write), "refused");
        QVERIFY(!QFile::exists(made));
        QVERIFY(QStringList({"False", "refused"}).contains(valueOf(m_sandbox, variable)));
        QCOMPARE(valueOf(Sandbox::none(), read), "marks_of_the_class");
        QCOMPARE(valueOf(Sandbox::none(), write), "3");
        QCOMPARE(valueOf(Sandbox::none(), variable), "True");
    }

    void theCompilerIsConfinedToo()
    {
        // Through a macro, so that it is the sandbox that stops it, and not our reading of
        // includes.
        const Source source{"a.c",
                            QStringLiteral("#define MARKS \"%1\"\n#include MARKS\nint main() {}")
                                .arg(m_folder.filePath("marks"))};
        QVERIFY(!outcomeOf(m_sandbox, source).finding->words.contains(u"marks_of_the_class"));
        VERIFY_HAS(outcomeOf(Sandbox::none(), source).finding->words, "marks_of_the_class");
    }

    void onlyABoundedScratchFolderIsWritable()
    {
        QCOMPARE(valueOf(m_sandbox, "open('notes', 'w').write('abc')"), "3");
        for (const char *place : {"__file__", "'/notes'", "'/dev/shm/notes'"})
            QCOMPARE(valueOf(m_sandbox, QStringLiteral("open(%1, 'a').write('abc')").arg(place)),
                     "refused");
        QCOMPARE(valueOf(m_sandbox, "[open(str(n), 'wb').write(bytes(8 << 20)) for n in range(9)]"),
                 "refused");
    }

    void thereIsNoNetwork()
    {
#ifdef Q_OS_LINUX
        const int listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
        const auto closer = qScopeGuard([=] { close(listener); });
        sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
        socklen_t size = sizeof address;
        auto *generic = reinterpret_cast<sockaddr *>(&address);
        QVERIFY(bind(listener, generic, size) == 0 && listen(listener, 1000) == 0 &&
                getsockname(listener, generic, &size) == 0);
        const QString call =
            QStringLiteral("socket.create_connection(('127.0.0.1', %1)) and 'connected'")
                .arg(ntohs(address.sin_port));
        QCOMPARE(valueOf(m_sandbox, call), "refused");
        QCOMPARE(valueOf(Sandbox::none(), call), "connected");
#endif
    }

    void manyProcessesAreStopped()
    {
        const Outcome outcome =
            outcomeOf(m_sandbox, {"a.c", "#include <unistd.h>\nint main() { for (int i = 0; i < "
                                         "200 && fork() > 0; i++) {} pause(); }"});
        QCOMPARE(outcome.finding->detail, Finding::TooManyThreads);
    }

    void memoryIsCountedOverAllItsProcesses()
    {
        const Outcome outcome = outcomeOf(
            m_sandbox,
            {"a.py",
             "import os, signal\nos.fork(); os.fork()\nkept = b'x' * (200 << 20)\nsignal.pause()"});
        QCOMPARE(outcome.finding->verdict, Verdict::TooMuchMemory);
    }

    void aSleeperMeetsTheBackstop()
    {
        const auto outcome = Checker(digits::judge, m_sandbox, {.seconds = 0.05})
                                 .check({"a.c", "#include <unistd.h>\nint main() { pause(); }"});
        QCOMPARE(outcome->finding->detail, Finding::Idle);
    }

    void nothingOutlivesCancel()
    {
        const QString mark = QUuid::createUuid().toString(QUuid::Id128);
        QVERIFY(!Checker(digits::judge, m_sandbox)
                     .check({"a.py", lingering(mark)},
                            Progress([&](const Report &) { return running(mark) == 0; })));
        QCOMPARE(running(mark), 0);
    }

    void nothingOutlivesLockstep()
    {
        const QString mark = QUuid::createUuid().toString(QUuid::Id128);
        QVERIFY(writeFile(m_folder.filePath("a.py"), lingering(mark).toLatin1()));
        QProcess lockstep;
        lockstep.setEnvironment(QProcess::systemEnvironment() << "TMPDIR=" + m_folder.path());
        lockstep.start(LOCKSTEP_PROGRAM,
                       {"check", "digits", m_folder.filePath("a.py"), "--time-limit", "100"});
        QTRY_COMPARE_WITH_TIMEOUT(running(mark), 1, 60'000);
        lockstep.kill();
        QTRY_COMPARE_WITH_TIMEOUT(running(mark), 0, 60'000);
        lockstep.waitForFinished();
    }

    void aShimInAHomeFolderShowsNothingElseThere()
    {
        const QString home = m_folder.filePath("home");
        QVERIFY(QDir().mkpath(home + "/bin") && writeFile(home + "/diary", "dear"));
        QVERIFY(writeFile(home + "/bin/python3",
                          "#!/bin/sh\nexec " +
                              QFile::encodeName(Toolchains().of(Language::Python)->program) +
                              " \"$@\""));
        QVERIFY(writeFile(home + "/bin/show",
                          "#!/bin/sh\necho ran; cat " + QFile::encodeName(home) + "/diary; true"));
        for (const char *name : {"/bin/python3", "/bin/show"})
            QFile::setPermissions(home + name, QFile::ReadOwner | QFile::ExeOwner);
        const auto restore = qScopeGuard([path = qgetenv("PATH"), real = qgetenv("HOME")] {
            qputenv("PATH", path);
            qputenv("HOME", real);
        });
        qputenv("PATH", QFile::encodeName(home) + "/bin:" + qgetenv("PATH"));
        qputenv("HOME", QFile::encodeName(home));
        QCOMPARE(valueOf(m_sandbox, QStringLiteral("os.path.exists('%1/diary')").arg(home)),
                 "False");
        QCOMPARE(outcomeOf(m_sandbox, {"show", {}, "show"}).finding->failure.printed, "ran");
    }
};

LOCKSTEP_SUITE(ConfinementTest)
#include "confinement.moc"
