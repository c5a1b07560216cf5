#include "tests/benchmarks/stage.h"

#include <QApplication>

using namespace lockstep::bench;

/// Prints the window's tables, or only the one that is named: frames, jobs, exports or startup.
int main(int argc, char *argv[])
{
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LANGUAGE", "en");
    const QApplication application(argc, argv);
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext &, const QString &) {});
    const QString wanted = QApplication::arguments().value(1);
    bool printed = false;
    for (const auto &[name, print] : {std::pair("startup", &printStartup),
                                      {"frames", &printFrames},
                                      {"jobs", &printJobs},
                                      {"exports", &printExports}}) {
        if (wanted.isEmpty() || wanted == QLatin1String(name)) {
            print();
            printed = true;
        }
    }
    return printed ? 0 : runChild(wanted);
}
