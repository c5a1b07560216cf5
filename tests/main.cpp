#include "tests/suite.h"

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using Application = QApplication;
#else
using Application = QCoreApplication;
#endif

/// Runs every suite, or the one whose class is named first; Qt Test's own arguments may follow.
/// LOCKSTEP_SKIP_TESTS names classes to leave out.
int main(int argc, char *argv[])
{
    const Application application(argc, argv);
    QStringList arguments = QCoreApplication::arguments();
    const QString wanted = arguments.value(1).endsWith(u"Test") ? arguments.takeAt(1) : QString();
    int run = 0;
    int failures = 0;
    for (const auto make : lockstep::test::suites()) {
        const auto suite = make();
        const QLatin1String name(suite->metaObject()->className());
        if (wanted.isEmpty() || wanted == name) {
            if (qEnvironmentVariable("LOCKSTEP_SKIP_TESTS").split(u' ').contains(name))
                qWarning("Skipped %s.", name.data());
            else
                failures += QTest::qExec(suite.get(), arguments);
            ++run;
        }
    }
    return run == 0 || failures > 0 ? 1 : 0;
}
