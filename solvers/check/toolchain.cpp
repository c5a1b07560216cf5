#include "solvers/check/toolchain.h"

#include "solvers/core/tr.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace lockstep::check {
namespace {

struct Maker {
    QStringList names;
    QStringList question; ///< Arguments that make it say where it really is.
    const char *place;    ///< The pattern of its answer.
    const char *package;
    const char *elsewhere;
};

Maker makerOf(Language language)
{
    const char *gcc = R"(^COLLECT_GCC=(.+)$)";
    switch (language) {
    case Language::Cpp:
        return {{"g++", "clang++"}, {"-v"}, gcc, "g++", "MinGW-w64"};
    case Language::C:
        return {{"gcc", "clang"}, {"-v"}, gcc, "gcc", "MinGW-w64"};
    case Language::Python:
        return {{"python3", "python", "py"},
                {"-I", "-X", "utf8", "-c",
                 "import os, sys; print('at', os.path.realpath(sys.executable))"},
                "^at (.+)$",
                "python3",
                "Python 3"};
    case Language::Java:
        break;
    }
    return {{"javac"},
            {"-J-XshowSettings:properties", "-J-XX:TieredStopAtLevel=1", "--version"},
            R"(^\h*java\.home = (.+)$)",
            "default-jdk-headless",
            "OpenJDK"};
}

/// Shows the installation that @p program is in, and no more of a home folder than that.
void show(View &view, const QString &program)
{
    const QDir bin = QFileInfo(QFileInfo(program).canonicalFilePath()).dir();
    const QString root = QFileInfo(bin.path()).path();
    if (root == u"/usr" || root == u"/")
        return;
    if (bin.dirName() != u"bin") {
        view.readable.append(QFileInfo(program).canonicalFilePath());
    } else if (isPrivate(root)) {
        for (const char *part : {"/bin", "/lib", "/lib64", "/libexec", "/include"})
            view.readable.append(root + part);
    } else {
        view.readable.append(root);
    }
    view.path.append(bin.path());
}

Result<Toolchain> find(Language language)
{
    const Maker maker = makerOf(language);
    for (const QString &name : maker.names) {
        QString program = QStandardPaths::findExecutable(name);
        if (program.isEmpty())
            continue;
        Process asked({program, maker.question}, {.seconds = 20, .bytes = qint64{1} << 30});
        asked.closeInput();
        if (asked.wait({}) != End::Exited || asked.exitCode() != 0)
            continue;
        const QString place = QRegularExpression(maker.place, QRegularExpression::MultilineOption)
                                  .match(QString::fromUtf8(asked.output() + '\n' + asked.errors()))
                                  .captured(1)
                                  .trimmed();
        if (language == Language::Java && QFileInfo(place + "/bin").isDir())
            program = QStandardPaths::findExecutable("javac", {place + "/bin"});
        else if (QFileInfo(place).isAbsolute())
            program = place;
        if (program.isEmpty())
            continue;
        // Clang is one file under several names, and takes its language from the name.
        Toolchain toolchain{QFileInfo(QFileInfo(program).canonicalFilePath())
                                .dir()
                                .filePath(QFileInfo(program).fileName()),
                            {}};
        if (!QFileInfo(toolchain.program).isExecutable())
            toolchain.program = QFileInfo(program).canonicalFilePath();
        show(toolchain.view, program);
        return toolchain;
    }
#ifdef Q_OS_LINUX
    const QString how = Tr::tr("Checking a %1 program needs %2, which was not found. On Debian and "
                               "Ubuntu: sudo apt install %3");
    return Error{how.arg(nameOf(language), maker.names.front(), maker.package)};
#else
    const QString how = Tr::tr("Checking a %1 program needs %2, which was not found. Install %3, "
                               "and add its programs to PATH.");
    return Error{how.arg(nameOf(language), maker.names.front(), maker.elsewhere)};
#endif
}

} // namespace

Result<Toolchain> Toolchains::of(Language language)
{
    const std::scoped_lock lock(m_mutex);
    auto &found = m_found[size_t(language)];
    if (!found)
        found = find(language);
    return *found;
}

View Toolchains::viewFor(const QString &command)
{
    static const QRegularExpression words(R"re('([^']*)'|"([^"]*)"|([^\s'"|;&<>()=]+))re");
    static const QHash<QString, Language> shimmed{
        {"python", Language::Python}, {"python3", Language::Python}, {"java", Language::Java}};
    View view;
    for (const QRegularExpressionMatch &match : words.globalMatch(command)) {
        const QString word = match.captured(match.lastCapturedIndex());
        const QFileInfo file(word.startsWith(u"~/") ? QDir::homePath() + word.sliced(1) : word);
        QString program = QStandardPaths::findExecutable(word);
        if (shimmed.contains(word)) {
            const auto toolchain = of(shimmed[word]);
            program = toolchain ? toolchain->program : program;
        }
        if (!program.isEmpty())
            show(view, program);
        if (file.isFile() || (file.isDir() && !isPrivate(file.filePath()) &&
                              !file.canonicalFilePath().contains(
                                  QRegularExpression("^/(tmp$|dev|proc|sys|run|var$|etc$)"))))
            view.readable.append(QDir::cleanPath(file.absoluteFilePath()));
    }
    return view;
}

} // namespace lockstep::check
