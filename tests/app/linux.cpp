#include "tests/app/program.h"
#include "tests/suite.h"

#include "solvers/core/text.h"

#include <QDir>
#include <QTemporaryDir>

using namespace lockstep;
using namespace lockstep::test;

/// How the program gets on with a Linux desktop, and with its packages.
class LinuxTest : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString saved(const QString &name, const QByteArray &bytes) const
    {
        const QString path = m_folder->filePath(name);
        return writeFile(path, bytes) ? path : QString();
    }

    /// A program on a PATH that starts with the test's folder.
    void standIn(const QString &name, const QByteArray &script) const
    {
        QVERIFY(QFile::setPermissions(saved(name, "#!/bin/sh\n" + script),
                                      QFile::ReadOwner | QFile::ExeOwner));
    }

private slots:
    void init() { m_folder.emplace(); }

    void theFirstKnownLanguageIsChosen_data()
    {
        QTest::addColumn<QString>("start");
        for (const char *chinese : {"zh_CN", "fr_FR:zh_CN", "ja:de:zh:en", "ko:zh_TW.UTF-8"})
            QTest::newRow(chinese) << "用法";
        for (const char *english : {"fr", "en_GB:zh_CN", "fr:en:zh"})
            QTest::newRow(english) << "Usage";
    }

    void theFirstKnownLanguageIsChosen()
    {
        QFETCH(const QString, start);
        const Variables wanted{{"LANGUAGE", QTest::currentDataTag()}};
        QCOMPARE(runProgram(LOCKSTEP_PROGRAM, {"--help"}, wanted).out.left(start.size()), start);
    }

    void qtsOwnMessagesAreTranslated()
    {
        VERIFY_HAS(
            runProgram(LOCKSTEP_PROGRAM, {"solve", "lock", "--fast"}, {{"LANGUAGE", "zh"}}).error,
            "未知");
    }

    void theWindowTakesQtsOptionsAndAFile()
    {
        QProcess window;
        start(window, LOCKSTEP_PROGRAM,
              {"-session", "1_2", saved("题目 1.txt", "[0371] 4815"), "-platform", "offscreen"},
              {{"XDG_DATA_HOME", m_folder->path()}});
        const auto end = qScopeGuard([&] {
            window.kill();
            window.waitForFinished();
        });
        QTRY_VERIFY_WITH_TIMEOUT(
            contentsOf(m_folder->filePath("lockstep/state.json")).contains("4815"), 120'000);
    }

    void qtsWarningsAreNotPassedOffAsOurs()
    {
        const Outcome outcome =
            runProgram(LOCKSTEP_PROGRAM, {"-platform", "nothing"}, {{"DISPLAY", "none"}});
        VERIFY_HAS(outcome.error, "\"nothing\"");
        QCOMPARE(outcome.error.count(u"lockstep: "), 1);
        QCOMPARE(outcome.code, 1);
    }

    void anExportIgnoresTheDesktop()
    {
        const QString picture = m_folder->filePath("a.png");
        const QStringList arguments{"export", "lock", "-o", picture};
        QCOMPARE(runProgram(LOCKSTEP_PROGRAM, arguments, {}, "[] 12").code, 0);
        const QByteArray plain = contentsOf(picture);
        const Outcome themed = runProgram(LOCKSTEP_PROGRAM, arguments,
                                          {{"QT_QPA_PLATFORM", "wayland"},
                                           {"QT_QPA_PLATFORMTHEME", "gtk3"},
                                           {"XDG_CURRENT_DESKTOP", "GNOME"},
                                           {"QT_STYLE_OVERRIDE", "kvantum"},
                                           {"QT_SCALE_FACTOR", "1.5"},
                                           {"QT_LOGGING_RULES", "qt.core.library.debug=true"}},
                                          "[] 12");
        QCOMPARE(themed.code, 0);
        QVERIFY2(!themed.error.contains(u"gtk3.so\" loaded"), qPrintable(themed.error));
        QCOMPARE(contentsOf(picture), plain);
    }

    void chineseHasChineseForms()
    {
        // The two faces of one small font play Noto's Japanese and Chinese, and the first is
        // the system's favourite. A PDF names the faces that it uses.
        const QByteArray rename = R"(<match target="scan">
            <test name="family"><string>%1</string></test>
            <edit name="family" mode="assign_replace"><string>%2</string></edit></match>)";
        const QString fonts =
            QStringLiteral(R"(<fontconfig><dir>/usr/share/fonts/truetype/wqy</dir>
            <cachedir>%1</cachedir>%2%3<match><edit name="family" mode="append">
            <string>Noto Sans CJK JP</string></edit></match></fontconfig>)")
                .arg(m_folder->path(),
                     QString(rename).arg("WenQuanYi Micro Hei", "Noto Sans CJK JP"),
                     QString(rename).arg("WenQuanYi Micro Hei Mono", "Noto Sans CJK SC"));
        if (!QFile::exists("/usr/share/fonts/truetype/wqy"))
            QSKIP("fonts-wqy-microhei is not installed.");
        const QString sheet = m_folder->filePath("a.pdf");
        QCOMPARE(runProgram(LOCKSTEP_PROGRAM, {"export", "lock", "--language", "zh", "-o", sheet},
                            {{"FONTCONFIG_FILE", saved("fonts.conf", fonts.toUtf8())}}, "[] 12")
                     .code,
                 0);
        const QByteArray pdf = contentsOf(sheet);
        QVERIFY(pdf.contains("WenQuanYiMicroHeiMono"));
        QCOMPARE(pdf.count("WenQuanYiMicroHei"), pdf.count("WenQuanYiMicroHeiMono"));
    }

    void anInstallRegistersLessons()
    {
        const QString prefix = m_folder->filePath("my home/.local");
        const Outcome outcome = runProgram(CMAKE_PROGRAM, {"--install", BUILD_FOLDER, "--prefix",
                                                           prefix, "--component", "program"});
        QCOMPARE(outcome.code, 0);
        const auto installed = [&](const char *name) { return QString(contentsOf(prefix + name)); };
        VERIFY_HAS(installed("/share/mime/globs2"), "application/x-lockstep-lesson:*.lockstep");
        VERIFY_HAS(installed("/share/applications/mimeinfo.cache"),
                   "application/x-lockstep-lesson=lockstep.desktop");
        VERIFY_HAS(installed("/share/applications/lockstep.desktop"),
                   "\nExec=\"" + prefix + "/bin/lockstep\" %f\n");
    }

    void anOldQtIsRefusedBeforeAnyPassword()
    {
        if (!QFile::exists("/usr/bin/dpkg"))
            QSKIP("Packages are installed only on Debian and Ubuntu.");
        standIn("id", "echo 1000");
        standIn("dpkg-query", "exit 1");
        standIn("apt-cache", "echo \"  Candidate: $OFFERED\"");
        standIn("sudo", "echo password for \"$@\"");
        const auto offering = [&](const QString &version) {
            return runProgram(
                SOURCE_FOLDER "/resources/packaging/install-packages", {"g++", "qt6-base-dev>=6.4"},
                {{"PATH", m_folder->path() + ":/usr/bin:/bin"}, {"OFFERED", version}});
        };
        const Outcome old = offering("6.2.4+dfsg-2ubuntu1.1");
        VERIFY_HAS(old.out, "6.4 or later, but this system has only 6.2.4.");
        QVERIFY(!old.out.contains(u"password"));
        QCOMPARE(old.code, 1);
        VERIFY_HAS(offering("6.10.0-1").out, "--no-install-recommends g++ qt6-base-dev\n");
    }
};

LOCKSTEP_SUITE(LinuxTest)
#include "linux.moc"
