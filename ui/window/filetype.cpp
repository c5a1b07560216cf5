#include "ui/window/filetype.h"

#ifdef Q_OS_WIN

#include "solvers/core/tr.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QSettings>
#include <qt_windows.h>

#include <shlobj.h>

namespace lockstep {
namespace {

constexpr auto classesKey = R"(HKEY_CURRENT_USER\Software\Classes)";
constexpr auto type = "Lockstep.Lesson";
// To QSettings, a dot is a key's unnamed value.
constexpr auto typeKey = ".lockstep/.";
constexpr auto commandKey = "Lockstep.Lesson/shell/open/command/.";

/// In quotes. It is the .exe even if the .com is running, which would bring a console with it.
QString program()
{
    const QFileInfo running(QCoreApplication::applicationFilePath());
    return u'"' + QDir::toNativeSeparators(running.dir().filePath(running.completeBaseName())) +
           ".exe\"";
}

QString command()
{
    return program() + " \"%1\"";
}

} // namespace

bool opensLessons()
{
    const QSettings classes(classesKey, QSettings::NativeFormat);
    return classes.value(typeKey).toString() == type &&
           classes.value(commandKey).toString().compare(command(), Qt::CaseInsensitive) == 0;
}

Status setOpensLessons(bool opens)
{
    QSettings classes(classesKey, QSettings::NativeFormat);
    if (opens) {
        classes.setValue(typeKey, type);
        classes.setValue(commandKey, command());
        classes.beginGroup(type);
        classes.setValue(".", Tr::tr("Lockstep lesson"));
        classes.setValue("DefaultIcon/.", program() + ",0");
    } else {
        if (classes.value(typeKey).toString() == type)
            classes.remove(".lockstep");
        classes.remove(type);
    }
    classes.sync();
    if (classes.status() != QSettings::NoError)
        return Error{Tr::tr("Windows does not let this user change what opens lessons.")};
    SHChangeNotify(SHCNE_ASSOCCHANGED, SHCNF_IDLIST, nullptr, nullptr);
    return Done{};
}

} // namespace lockstep

#endif
