#include "app/startup.h"

#include "app/console.h"
#include "solvers/core/tr.h"
#include "ui/document/language.h"
#include "ui/paint/draw.h"

#include <QApplication>
#include <QRegularExpression>

#include <cstdlib>

namespace lockstep::app {
namespace {

QtMessageHandler usualHandler = nullptr;

/// Qt aborts when it finds no display, and blames its plugins.
void explainMissingDisplay(QtMsgType type, const QMessageLogContext &context,
                           const QString &message)
{
    if (type == QtFatalMsg) {
        applyLanguage({});
        note(Tr::tr("There is no display to open the window on. “lockstep solve” and “lockstep "
                    "export” work without one."));
        std::_Exit(int(ExitCode::Failure));
    }
    // Where there ought to be a display, Qt's warnings say what is missing.
    if (!qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY"))
        usualHandler(type, context, message);
}

/// A picture must be the same on every desktop, and GTK's theme does not load without a display.
void ignoreTheDesktop()
{
    for (const char *name : {"QT_QPA_PLATFORMTHEME", "QT_STYLE_OVERRIDE", "QT_IM_MODULE",
                             "QT_SCALE_FACTOR", "QT_SCREEN_SCALE_FACTORS", "QT_FONT_DPI"})
        qunsetenv(name);
    QGuiApplication::setDesktopSettingsAware(false);
#if !defined(Q_OS_WIN) && !defined(Q_OS_DARWIN) // There, offscreen would find no fonts.
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
}

/// Left to itself, a system that is not set to Chinese draws Han characters in their Japanese
/// forms. The Latin fonts come first because the first font that exists also draws the letters.
void preferChineseForms()
{
    const QStringList chinese{"Microsoft YaHei UI", "PingFang SC", "Noto Sans CJK SC",
                              "Source Han Sans SC", "Source Han Sans CN"};
    QFont::insertSubstitutions(textFont(1).families().constLast(),
                               QStringList{"Noto Sans", "DejaVu Sans", "Liberation Sans"} +
                                   chinese);
    QFont::insertSubstitutions(
        codeFont(1).families().constLast(),
        QStringList{"Noto Sans Mono", "Liberation Mono", "Noto Sans Mono CJK SC"} + chinese);
}

} // namespace

std::unique_ptr<QCoreApplication> start(Needs needs, int &argc, char **argv)
{
    std::unique_ptr<QCoreApplication> application;
    if (needs == Needs::Core) {
        application = std::make_unique<QCoreApplication>(argc, argv);
    } else {
        if (needs == Needs::Fonts)
            ignoreTheDesktop();
        usualHandler = qInstallMessageHandler(explainMissingDisplay);
        application = std::make_unique<QApplication>(argc, argv);
        qInstallMessageHandler(usualHandler);
        preferChineseForms();
    }
    QCoreApplication::setApplicationName(QStringLiteral("lockstep"));
    QCoreApplication::setApplicationVersion(QStringLiteral(LOCKSTEP_VERSION));
    applyLanguage({});
    return application;
}

QStringList withoutQtOptions(const QStringList &words)
{
    // X11's old options have one dash, which leaves such names as --title to the commands.
    static const QRegularExpression withValue(QRegularExpression::anchoredPattern(
        "--?(platform(pluginpath|theme)?|plugin|qwindow(geometry|icon|title)|session|style(sheet)?)"
        "|-(display|geometry|icon|name|title|visual)"));
    static const QRegularExpression alone(QRegularExpression::anchoredPattern(
        "--?(reverse|widgetcount|nograb|dograb|(style|stylesheet|qmljsdebugger)=.*)"));
    QStringList kept;
    for (qsizetype at = 0; at < words.size(); ++at) {
        if (words[at] == u"--")
            return kept + words.sliced(at);
        if (at + 1 < words.size() && withValue.match(words[at]).hasMatch())
            ++at;
        else if (!alone.match(words[at]).hasMatch())
            kept.append(words[at]);
    }
    return kept;
}

} // namespace lockstep::app
