#include "solvers/core/text.h"
#include "tests/check/programs.h"

#include <QJsonDocument>
#include <QStandardPaths>
#include <QTemporaryDir>

using namespace lockstep;
using namespace lockstep::test;

/// `lockstep check`, as a teacher types it.
class CommandTest : public QObject
{
    Q_OBJECT

    int run(QStringList words, const QString &path = {})
    {
        if (path.isEmpty() && !check::Sandbox::open())
            words << "--trust";
        QProcess process;
        auto environment = QProcessEnvironment::systemEnvironment();
        if (!path.isEmpty())
            environment.insert("PATH", path);
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder.path());
        process.start(LOCKSTEP_PROGRAM, QStringList{"check", "--language", "en"} + words);
        process.waitForFinished(-1);
        m_out = QString::fromUtf8(process.readAllStandardOutput());
        m_error = QString::fromUtf8(process.readAllStandardError());
        return process.exitCode();
    }

    void put(const QString &name, const QByteArray &bytes)
    {
        QDir().mkpath(QFileInfo(m_folder.filePath(name)).path());
        QVERIFY(writeFile(m_folder.filePath(name), bytes));
    }

    QTemporaryDir m_folder;
    QString m_out;
    QString m_error;

private slots:
    void initTestCase()
    {
        put("right.c",
            "/* \xbf\xaa\xcb\xf8 */\r\n" + program("lock.c").toUtf8().replace("\n", "\r\n"));
        put("class/ann/Solution.c", program("lock.c").toUtf8());
        put("class/李雷/Solution.py",
            program("lock.py", {" and new not in dead", "",
                                "class Solution:", "class Solution: # private_remark"})
                .toUtf8());
        put("class/cy.c", program("lock.c", {"int code =", "private_remark(int code ="}).toUtf8());
        put("class/marks.xlsx", "PK");
    }

    void oneProgram()
    {
        QCOMPARE(run({"lock", "right.c"}), 0);
        VERIFY_HAS(m_out, "Accepted");
        QCOMPARE(run({"lock", "class/李雷/Solution.py", "--json"}), 3);
        const QJsonObject found = QJsonDocument::fromJson(m_out.toUtf8()).object();
        QCOMPARE(found["program"], "class/李雷/Solution.py");
        QCOMPARE(found["verdict"], "wrong");
        QCOMPARE(found["expected"], "4");
        QCOMPARE(found["printed"], "2");
        QCOMPARE(found["order"][0], "0000");
        QCOMPARE(m_error, "");
    }

    void aClassGivesATableAndFeedback()
    {
        QCOMPARE(run({"lock", "class", "--csv", "marks.csv", "--feedback", "back"}), 3);
        VERIFY_HAS(m_out, "Accepted: 1 of 3 programs.");
        VERIFY_HAS(m_error, "marks.xlsx");
        VERIFY_HAS(*readTextFile(m_folder.filePath("marks.csv")),
                   "\"class/李雷/Solution.py\",\"wrong\"");
        const QDir back(m_folder.filePath("back"));
        QCOMPARE(back.entryList(QDir::Files, QDir::Name),
                 QStringList({"cy.c.lockstep", "李雷_Solution.py.lockstep"}));
        for (const QString &name : back.entryList(QDir::Files))
            QVERIFY(!readTextFile(back.filePath(name))->contains(u"private_remark"));
    }

    void aTableThatCannotBeWrittenIsFoundOutFirst()
    {
        QCOMPARE(run({"lock", "class", "--csv", "no folder/marks.csv"}), 1);
        QCOMPARE(m_out, "");
        VERIFY_HAS(m_error, "marks.csv");
    }

    void aLinkedFolderIsListed()
    {
#ifdef Q_OS_WIN
        QSKIP("There a link is a file.");
#endif
        const QTemporaryDir folder;
        QVERIFY(writeFile(folder.filePath("ann.c"), "int main() {}"));
        QVERIFY(QFile::link(m_folder.filePath("class"), folder.filePath("bo")));
        const check::Roll roll = *check::rollOf({folder.path()});
        QCOMPARE(roll.programs, {folder.filePath("ann.c")});
        QCOMPARE(roll.others, {folder.filePath("bo")});
    }

    void oneBadFileDoesNotStopTheRest()
    {
        put("huge.py", QByteArray(check::maxSourceBytes + 1, '#'));
        QCOMPARE(run({"lock", "huge.py", "right.c", "--json"}), 1);
        const QStringList lines = m_out.trimmed().split(u'\n');
        QCOMPARE(lines.size(), 2);
        QVERIFY(lines[0].contains(u"256 KiB") && !lines[0].contains(u"verdict"));
        VERIFY_HAS(lines[1], "accepted");
    }

    void anyOtherLanguageByItsCommand()
    {
        put("other.txt",
            ("import json\nfrom collections import deque\n" +
             program("lock.py", {"List[str]", "list"}) +
             "print(Solution().openLock(json.loads(input()), json.loads(input())) + 1)")
                .toUtf8());
        const QString python =
            QStandardPaths::findExecutable("python3").isEmpty() ? "python" : "python3";
        QCOMPARE(run({"lock", "--command", python + " other.txt"}), 3);
        VERIFY_HAS(m_out, "Wrong answer");
        QCOMPARE(run({"lock", "--command", python + " absent.txt"}), 1);
        QCOMPARE(run({"lock", "--command", "no-such-program"}), 1);
        QCOMPARE(m_out, "");
    }

    void withNoConfinementNothingRuns()
    {
        QCOMPARE(run({"lock", "right.c"}, m_folder.path()), 1);
        VERIFY_HAS(m_error, "--trust");
        QCOMPARE(m_out, "");
    }

    void badUsage()
    {
        for (const QStringList &words : {QStringList{"lock"},
                                         {"lock", "nobody.c"},
                                         {"lock", "right.c", "--command", "x"},
                                         {"lock", "right.c", "--time-limit", "soon"},
                                         {"lock", "right.c", "--rule", "free"}})
            QCOMPARE(run(words), 2);
    }
};

LOCKSTEP_SUITE(CommandTest)
#include "command.moc"
