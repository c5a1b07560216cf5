#include "tests/app/program.h"
#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace lockstep::test;

// Wine shows the files of Linux too.
static const bool onWindows = QSysInfo::kernelType() == u"winnt";

class CommandLineTest : public QObject
{
    Q_OBJECT

private slots:
    void answers_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("output");
        const auto row = [](const char *arguments, const char *input, const char *output) {
            QTest::newRow(arguments) << arguments << input << output;
        };
        row("solve lock", "[0201,0101,0102,1212,2002] 0202 [0000] 8888 [] 55555555", "6\n-1\n40\n");
        row("solve lock - --json", "[] 09 [1] 1",
            "{\"answer\":1,\"path\":[\"00\",\"09\"]}\n{\"answer\":-1,\"path\":[],\"reason\":\"dead "
            "target\"}\n");
        row("solve digits", "3\n10 11\n99 100\n1109 9109\n", "1\n-1\n8\n");
        row("solve digits --rule free", "1109 9109\n99 100\n", "2\n-1\n");
        row("solve --json digits", "110 90\n9 10\n",
            "{\"answer\":3,\"path\":[\"110\",\"100\",\"190\",\"90\"]}\n"
            "{\"answer\":-1,\"path\":[]}\n");
        row("solve jigsaw", "3\n4524 6134 3872\n", "4\n");
        row("solve jigsaw --json", "2\n7111 2333\n2\n1234 1123\n",
            "{\"answer\":\"2\",\"chain\":[\"1711\",\"3332\"]}\n{\"answer\":\"0\",\"chain\":[]}\n");
    }

    void answers()
    {
        QFETCH(const QString, arguments);
        QFETCH(const QString, input);
        QFETCH(const QString, output);
        const Outcome outcome = run(arguments, input.toUtf8());
        QCOMPARE(outcome.error, "");
        QCOMPARE(outcome.out, output);
        QCOMPARE(outcome.code, 0);
    }

    void anotherStatedAnswerIsNoted()
    {
        const Outcome lock = run("solve lock", "[0001] 0002\nOutput: 4\n[] 0002\nOutput: 17\n");
        QCOMPARE(lock.out, "4\n2\n");
        QCOMPARE(lock.error,
                 "lockstep: The text gives 17 for the case on line 3, but the answer is 2.\n");
        QCOMPARE(lock.code, 0);
        QVERIFY(run("solve digits", "1109 9109\nOutput: 2").error.contains(u"free"));
        QVERIFY(run("solve jigsaw --json", "4524 6134 3872\nOutput: 5").error.contains(u"is 4"));
    }

    void refusals_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *arguments, const QByteArray &input, const char *cause) {
            QTest::addRow("%s: %s", arguments, cause) << arguments << input << cause;
        };
        row("solve", {}, "Name a puzzle");
        row("solve chess", {}, "chess");
        row("solve lock a b", {}, "too many");
        row("solve lock --fast", {}, "fast");
        row("solve lock --rule free", {}, "only for");
        row("solve digits --rule loose", {}, "loose");
        row("solve lock no-such-file.txt", {}, "no-such-file.txt");
        row("solve lock .", {}, "Cannot read");
        row("solve lock", {}, "no lock");
        row("solve lock", "[] 0001\n[] 000000001", "8 wheel");
        row("solve digits", "10 11\n1234567890123456789 1", "18 digit");
        row("solve digits", "10 11\n\xca\xe4\xc8\xeb\n", "UTF-8");
        row("solve digits", QByteArray(16 * 1024 * 1024 + 1, '\n'), "16 MiB");
        row("solve jigsaw", QByteArray("1234 ").repeated(21), "1 to 20");
        row("export lock", "[] 1", "-o");
        row("export lock -o a.bmp", "[] 1", ".png");
        row("export lock -o a.png --size 8193x100", "[] 1", "8192");
        row("export lock -o a.gif --size 99999999999x100", "[] 1", "1920");
        row("export lock -o a.png --size big", "[] 1", "big");
        row("export lock -o a.png --at 2", "[] 1", "ends before 2");
        row("export lock -o a.png", "[] 1234567", "6 wheels");
        row("worksheet lock -o a.pdf --count 101", {}, "100 problems");
        row("worksheet lock -o a.pdf --language zh --paper a3", {}, "纸张");
        row("chess", {}, "chess");
        row("-platform", {}, "-platform");
        row("-platform offscreen chess", {}, "chess");
        row("a.lockstep b.lockstep", {}, "one file");
        row("solve lock -- -style", {}, "Cannot read");
        row("generate lock file.txt", {}, "too many");
        row("generate lock --seed -1", {}, "-1");
        row("generate lock --wheels 99999999999", {}, "99999999999");
        row("generate lock --trap", {}, "only for");
        row("generate jigsaw --pieces 7 --unique", {}, "up to 6");
    }

    void refusals()
    {
        QFETCH(const QString, arguments);
        QFETCH(const QByteArray, input);
        QFETCH(const QString, cause);
        const Outcome outcome = run(arguments, input);
        QVERIFY2(outcome.error.contains(cause), qPrintable(outcome.error));
        QCOMPARE(outcome.out, "");
        QCOMPARE(outcome.code, 2);
    }

    void helpAndVersionNeedNoDisplay()
    {
        QVERIFY(run("--help").out.contains(u"generate"));
        QVERIFY(run("solve --help").out.contains(u"--json"));
        QVERIFY(run("generate lock -h").out.contains(u"--wheels"));
        QCOMPARE(run("solve --help").code, 0);
        QCOMPARE(run("--version").out, "lockstep " LOCKSTEP_VERSION "\n");
    }

    void qtsOwnOptionsAreAccepted()
    {
        for (const char *arguments : {"-platform offscreen solve lock", "solve lock -session 1_2",
                                      "--style=fusion solve -reverse lock -qwindowtitle solve"})
            QCOMPARE(run(arguments, "[] 0002").out, "2\n");
    }

    void theWindowSaysThatItHasNoDisplay()
    {
#if defined(Q_OS_WIN) || defined(Q_OS_DARWIN)
        QSKIP("This system always has a display.");
#else
        const Outcome outcome = run("lock");
        QVERIFY2(outcome.error.contains(u"no display") && outcome.error.contains(u"export"),
                 qPrintable(outcome.error));
        QCOMPARE(outcome.code, 1);
#endif
    }

    void exportsAndWorksheetsNeedNoDisplay()
    {
        const QTemporaryDir folder;
        const auto written = [&](const QString &command, const QString &name,
                                 const QByteArray &input) {
            const Outcome outcome =
                run(QStringLiteral("%1 -o \"%2\"").arg(command, folder.filePath(name)), input);
            return outcome.code == 0 ? contentsOf(folder.filePath(name)) : outcome.error.toUtf8();
        };
        QVERIFY(
            written("export lock --at 2", "a.svg", "[] 33").contains("layer 2: 8 combinations"));
        QVERIFY(written("export digits --at 1 --language zh", "a.svg", "10 12").contains("个位"));
        QVERIFY(written("export jigsaw", "a.png", "4524 6134 3872").startsWith("\x89PNG"));
        QVERIFY(written("worksheet digits --count 100", "a.pdf", {}).startsWith("%PDF"));
        QVERIFY(written("export lock", "missing/a.png", "[] 1").contains("Cannot write"));
    }

    void anExportIsWholeOrFailsWhenMemoryIsShort()
    {
#if defined(Q_OS_LINUX) && !defined(__SANITIZE_ADDRESS__)
        const QTemporaryDir folder;
        for (const auto &[name, size, problem] : {std::tuple("a.png", "6000x6000", "[] 000055"),
                                                  {"a.svg", "8192x8192", "[] 555555"},
                                                  { "a.gif",
                                                    "1920x1920",
                                                    "[] 2" }}) {
            const auto exported = [&, name = name, size = size, problem = problem](int megabytes) {
                QProcess shell;
                shell.setProcessEnvironment(withoutDisplay());
                QFile file(folder.filePath(name));
                file.remove();
                shell.start("/bin/sh",
                            {"-c", R"(ulimit -v "$1"; exec "$0" export lock --size "$2" -o "$3")",
                             LOCKSTEP_PROGRAM, QString::number(megabytes * 1024), size,
                             file.fileName()});
                const int code = finish(shell, problem).code;
                return std::pair(code, contentsOf(file.fileName()));
            };
            const auto whole = exported(8000);
            QCOMPARE(whole.first, 0);
            for (int megabytes = 280; megabytes <= 520; megabytes += 40) {
                const auto outcome = exported(megabytes);
                QVERIFY2(outcome == whole || outcome == std::pair(1, QByteArray()),
                         QByteArray::number(megabytes));
            }
        }
#else
        QSKIP("Address space cannot be capped here.");
#endif
    }

    void readsAFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("new case.txt");
        QCOMPARE(run("generate lock --answer 9 --detour", {}, path).code, 0);
        QCOMPARE(run(QStringLiteral("solve lock \"%1\"").arg(path)).out, "9\n");
    }

    void pathsMayHoldSpacesAndChinese()
    {
        const QTemporaryDir folder(QDir::temp().filePath("第 三 周"));
        const QString problem = folder.filePath("题目 1.txt");
        const QString picture = folder.filePath("图 1.png");
        QCOMPARE(run("generate lock --answer 3", {}, problem).code, 0);
        QCOMPARE(runProgram(LOCKSTEP_PROGRAM, {"export", "lock", problem, "-o", picture}).error,
                 "");
        QVERIFY(contentsOf(picture).startsWith("\x89PNG"));
        QVERIFY(run("solve lock \"没 有.txt\"").error.contains(u"没 有.txt"));
    }

    void generatedProblemsSolveAsPromised()
    {
        const auto solved = [](const QString &puzzle, const QString &options) {
            return run("solve " + puzzle, run("generate " + puzzle + options).out.toUtf8()).out;
        };
        QCOMPARE(solved("lock", " --wheels 6 --impossible"), "-1\n");
        QCOMPARE(solved("jigsaw", " --pieces 6 --unique"), "2\n");
        const QByteArray trap = run("generate digits --digits 18 --trap").out.toUtf8();
        QVERIFY(run("solve digits", trap).out.toInt() >
                run("solve digits --rule free", trap).out.toInt());
        QCOMPARE(run("generate jigsaw --seed 5").out, run("generate jigsaw --seed 5").out);
        QVERIFY(run("generate jigsaw --seed 5").out != run("generate jigsaw --seed 6").out);
    }

    void lookAlikesAreCountedAndNoted()
    {
        const Outcome outcome =
            run("solve jigsaw", "1\n1234\n20\n" + QByteArray("1111 8888 ").repeated(10));
        QCOMPARE(outcome.out, "4\n28957154812074267770880000\n");
        QVERIFY(outcome.error.contains(u"Case 2") && outcome.error.contains(u"look alike"));
        QCOMPARE(outcome.code, 0);
    }

    void theLargestInputIsSolved()
    {
        constexpr qsizetype pairs = 1024 * 1024;
        const Outcome outcome =
            run("solve digits", QByteArray("1000000 1000003\n").repeated(pairs));
        QVERIFY(outcome.out == QString("3\n").repeated(pairs));
    }

    void aFullDiskIsAnError()
    {
        if (onWindows || !QFile::exists("/dev/full"))
            QSKIP("This system has no device that is always full.");
        for (const int pairs : {1, 100'000}) {
            const Outcome outcome =
                run("solve digits", QByteArray("1 2\n").repeated(pairs), "/dev/full");
            QVERIFY(outcome.error.contains(u"standard output"));
            QCOMPARE(outcome.code, 1);
        }
    }

    void aClosedPipeIsAnError()
    {
        if (onWindows || !QFile::exists("/bin/sh"))
            QSKIP("This system has no shell to close the pipe.");
        QProcess shell;
        shell.setProcessEnvironment(withoutDisplay());
        shell.start("/bin/sh", {"-c", R"({ "$0" solve digits; echo "exit $?" >&2; } | true)",
                                LOCKSTEP_PROGRAM});
        // More output than a pipe holds, so that it cannot all be written before the reader ends.
        const Outcome outcome = finish(shell, QByteArray("1 2\n").repeated(1'000'000));
        QVERIFY(outcome.error.contains(u"standard output") && outcome.error.endsWith(u"exit 1\n"));
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "commandline.moc"
