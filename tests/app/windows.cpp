#ifdef _WIN32

#include "tests/app/program.h"
#include "tests/suite.h"

#include "ui/window/filetype.h"

#include <QDir>
#include <qt_windows.h>

#include <shellapi.h>

using namespace lockstep;
using namespace lockstep::test;

namespace {

/// A console of the test's own, in a code page that has no Chinese.
class Console
{
public:
    Console()
    {
        FreeConsole();
        AllocConsole();
        SetConsoleCP(437);
        SetConsoleOutputCP(437);
        m_keys = open(L"CONIN$");
        m_screen = open(L"CONOUT$");
    }
    ~Console()
    {
        CloseHandle(m_keys);
        CloseHandle(m_screen);
        FreeConsole();
    }
    Q_DISABLE_COPY_MOVE(Console)

    /// Types @p typed, runs the program, and returns what is on the screen but its spaces.
    QString run(const QStringList &arguments, const QString &typed = {}) const
    {
        for (const QChar c : typed) {
            INPUT_RECORD press{KEY_EVENT, {}};
            press.Event.KeyEvent = {TRUE, 1, WORD(c == u'\r' ? VK_RETURN : 0), 0, {c.unicode()}, 0};
            DWORD count = 0;
            WriteConsoleInputW(m_keys, &press, 1, &count);
        }
        QProcess process;
        process.setCreateProcessArgumentsModifier([&](QProcess::CreateProcessArguments *made) {
            made->flags &= ~DWORD(CREATE_NO_WINDOW);
            made->startupInfo->hStdInput = m_keys;
            made->startupInfo->hStdOutput = made->startupInfo->hStdError = m_screen;
        });
        process.start(LOCKSTEP_PROGRAM, arguments);
        process.waitForFinished(120'000);
        std::wstring screen(2000, L' ');
        DWORD count = 0;
        ReadConsoleOutputCharacterW(m_screen, screen.data(), DWORD(screen.size()), {}, &count);
        return QString::fromWCharArray(screen.data(), count).remove(u' ');
    }

private:
    static HANDLE open(const wchar_t *name)
    {
        SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
        return CreateFileW(name, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                           &inherited, OPEN_EXISTING, 0, nullptr);
    }

    HANDLE m_keys;
    HANDLE m_screen;
};

/// The unnamed value of a key under HKEY_CURRENT_USER\Software\Classes.
QString registered(const QString &key)
{
    std::wstring value(1000, L'\0');
    auto size = DWORD(value.size());
    RegGetValueW(HKEY_CURRENT_USER, qUtf16Printable("Software\\Classes\\" + key), nullptr,
                 RRF_RT_REG_SZ, nullptr, value.data(), &size);
    return QString::fromWCharArray(value.c_str());
}

} // namespace

class WindowsTest : public QObject
{
    Q_OBJECT

private slots:
    void onlyTheCommandsBringAConsole()
    {
        const auto subsystem = [](const QString &path) {
            const QByteArray image = contentsOf(path);
            const auto *start = reinterpret_cast<const IMAGE_DOS_HEADER *>(image.constData());
            return reinterpret_cast<const IMAGE_NT_HEADERS *>(image.constData() + start->e_lfanew)
                ->OptionalHeader.Subsystem;
        };
        QCOMPARE(subsystem(LOCKSTEP_WINDOW_PROGRAM), IMAGE_SUBSYSTEM_WINDOWS_GUI);
        QCOMPARE(subsystem(LOCKSTEP_PROGRAM), IMAGE_SUBSYSTEM_WINDOWS_CUI);
    }

    void theWindowsProgramPipesToo()
    {
        QCOMPARE(runProgram(LOCKSTEP_WINDOW_PROGRAM, {"solve", "lock"}, {}, "[] 0002").out, "2\n");
        VERIFY_HAS(runProgram(LOCKSTEP_WINDOW_PROGRAM, {"solve", "密 码"}).error, "密 码");
    }

    void itHasAnIconAndAVersion()
    {
        const std::wstring path = QDir::toNativeSeparators(LOCKSTEP_WINDOW_PROGRAM).toStdWString();
        QCOMPARE(ExtractIconExW(path.c_str(), -1, nullptr, nullptr, 0), 1U);
        QByteArray info(GetFileVersionInfoSizeW(path.c_str(), nullptr), '\0');
        QVERIFY(GetFileVersionInfoW(path.c_str(), 0, DWORD(info.size()), info.data()));
        void *version = nullptr;
        UINT size = 0;
        QVERIFY(VerQueryValueW(info.data(), L"\\StringFileInfo\\040904b0\\ProductVersion", &version,
                               &size));
        QCOMPARE(QString::fromWCharArray(static_cast<wchar_t *>(version)), LOCKSTEP_VERSION);
    }

    void aConsoleShowsChinese() { VERIFY_HAS(Console().run({"solve", "密码锁"}), "“密码锁”"); }

    void aConsoleTakesChinese()
    {
        const QString screen =
            Console().run({"solve", "lock", "--json"}, "输入：[]，０００２\r\x1a\r");
        VERIFY_HAS(screen, "\"answer\":2");
    }

    void lessonsAreRegisteredAndTakenBack()
    {
        // The user's real choices are left alone.
        constexpr auto scratchName = L"Software\\LockstepTest";
        HKEY scratch = nullptr;
        QCOMPARE(RegCreateKeyW(HKEY_CURRENT_USER, scratchName, &scratch), ERROR_SUCCESS);
        QCOMPARE(RegOverridePredefKey(HKEY_CURRENT_USER, scratch), ERROR_SUCCESS);
        const auto restore = qScopeGuard([&] {
            RegOverridePredefKey(HKEY_CURRENT_USER, nullptr);
            RegCloseKey(scratch);
            RegDeleteTreeW(HKEY_CURRENT_USER, scratchName);
        });

        QVERIFY(!opensLessons());
        QVERIFY(setOpensLessons(true));
        QVERIFY(opensLessons());
        const QString command = registered(".lockstep") + "\\shell\\open\\command";
        QCOMPARE(registered(command),
                 u'"' + QDir::toNativeSeparators(QCoreApplication::applicationFilePath()) +
                     "\" \"%1\"");
        QVERIFY(setOpensLessons(false));
        QVERIFY(!opensLessons());
        QCOMPARE(registered(".lockstep") + registered(command), "");
    }
};

LOCKSTEP_SUITE(WindowsTest)
#include "windows.moc"

#endif
