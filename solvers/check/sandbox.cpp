#include "solvers/check/sandbox.h"

#include "solvers/core/tr.h"

#include <QDir>
#include <QStandardPaths>

namespace lockstep::check {
namespace {

QStringList systemFolders()
{
    QStringList arguments;
    QFileInfoList places = QDir::root().entryInfoList({"usr", "bin", "lib*"}, QDir::Dirs);
    places += QDir("/etc").entryInfoList({"alternatives", "ld.so.*", "java*", "fpc*"});
    for (const QFileInfo &place : std::as_const(places))
        arguments << "--ro-bind-try" << place.filePath() << place.filePath();
    return arguments;
}

} // namespace

Result<Sandbox> Sandbox::open()
{
#ifdef Q_OS_LINUX
    Sandbox sandbox;
    sandbox.m_bubblewrap = QStandardPaths::findExecutable("bwrap");
    if (!sandbox.confines())
        return Error{Tr::tr("Programs cannot be confined, because bubblewrap is not installed. On "
                            "Debian and Ubuntu: sudo apt install bubblewrap")};
    const Limits limits{10};
    Process trial(sandbox.around({"true"}, {}, limits), limits);
    if (trial.wait({}) == End::Exited && trial.exitCode() == 0)
        return sandbox;
    return Error{Tr::tr("Programs cannot be confined, because bubblewrap does not work here. "
                        "Ubuntu 24.04 and many containers block it. It says: %1")
                     .arg(QString::fromUtf8(trial.errors()).trimmed().section(u'\n', 0, 0))};
#else
    return Error{Tr::tr("Programs can be confined only on Linux.")};
#endif
}

Command Sandbox::around(const Command &command, const View &view, const Limits &limits,
                        const QStringList &variables) const
{
    static const QStringList system = systemFolders();
    Command whole = command;
    QProcessEnvironment &environment = whole.environment;
    if (confines()) {
        environment = {};
        environment.insert("PATH", "/usr/local/bin:/usr/bin:/bin");
        environment.insert("HOME", "/tmp");
        environment.insert("LC_ALL", "C.UTF-8");
    }
    environment.insert(
        "PATH", (view.path + QStringList(environment.value("PATH"))).join(QDir::listSeparator()));
    for (const QString &variable : variables)
        environment.insert(variable.section(u'=', 0, 0), variable.section(u'=', 1));
    if (!confines())
        return whole;

    QStringList arguments{"--unshare-all",
                          "--unshare-user",
                          "--disable-userns",
                          "--die-with-parent",
                          "--cap-drop",
                          "ALL",
                          "--hostname",
                          "lockstep",
                          "--proc",
                          "/proc",
                          "--dev",
                          "/dev",
                          "--size",
                          QString::number(64 << 20),
                          "--tmpfs",
                          "/tmp"};
    arguments += system;
    for (const QString &path : view.readable)
        arguments << "--ro-bind-try" << path << path;
    if (!view.writable.isEmpty())
        arguments << "--bind" << view.writable << view.writable;
    const QString folder = command.folder.isEmpty() ? "/tmp" : command.folder;
    arguments << "--dir" << folder << "--chdir" << folder;
    for (const char *place : {"/proc", "/dev", "/"})
        arguments << "--remount-ro" << place;
    // Outside, this limit would count all the user's other processes too.
    arguments << "prlimit" << QStringLiteral("--nproc=%1").arg(2 * limits.threads) << "--"
              << command.program;
    return {m_bubblewrap, arguments + command.arguments, {}, environment};
}

bool isPrivate(const QString &folder)
{
    const QString path = QDir(folder).canonicalPath();
    const QString home = QDir::home().canonicalPath();
    return QDir(folder).isRoot() || (home + "/.local/share/").startsWith(path + u'/') ||
           path == home + "/.config" || path == home + "/.cargo";
}

} // namespace lockstep::check
