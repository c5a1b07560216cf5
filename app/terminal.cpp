#include "app/terminal.h"

#ifdef Q_OS_WIN
#include <qt_windows.h>

#include <io.h>

#include <array>
#else
#include <unistd.h>
#endif

namespace lockstep::app {

#ifdef Q_OS_WIN

namespace {

HANDLE handleOf(std::FILE *stream)
{
    return _fileno(stream) < 0 ? INVALID_HANDLE_VALUE : HANDLE(_get_osfhandle(_fileno(stream)));
}

} // namespace

bool isTerminal(std::FILE *stream)
{
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stream), &mode); // _isatty() is true of NUL too.
}

QByteArray readConsole()
{
    constexpr char16_t controlZ = 26;
    QString text;
    std::array<wchar_t, 4096> line{};
    DWORD count = 0;
    while (ReadConsoleW(handleOf(stdin), line.data(), DWORD(line.size()), &count, nullptr) &&
           count > 0) {
        const QStringView typed(line.data(), count);
        const qsizetype end = typed.indexOf(controlZ);
        text += typed.left(end);
        if (end >= 0)
            break;
    }
    return text.toUtf8();
}

bool isMissing(std::FILE *stream)
{
    return GetFileType(handleOf(stream)) == FILE_TYPE_UNKNOWN;
}

void showErrorBox(const QString &message)
{
    MessageBoxW(nullptr, qUtf16Printable(message), L"Lockstep", MB_ICONERROR);
}

#else

bool isTerminal(std::FILE *stream)
{
    return isatty(fileno(stream)) != 0;
}

#endif

bool write(std::FILE *stream, QByteArrayView utf8)
{
#ifdef Q_OS_WIN
    // Asked once, since a command may print a million lines.
    static const bool outputIsTerminal = isTerminal(stdout);
    if (stream == stdout ? outputIsTerminal : isTerminal(stream)) {
        const QString text = QString::fromUtf8(utf8).replace(u'\n', QStringLiteral("\r\n"));
        DWORD written = 0;
        return WriteConsoleW(handleOf(stream), text.utf16(), DWORD(text.size()), &written, nullptr);
    }
#endif
    const auto size = size_t(utf8.size());
    return std::fwrite(utf8.data(), 1, size, stream) == size;
}

} // namespace lockstep::app
