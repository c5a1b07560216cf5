#include "ui/document/language.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

namespace lockstep {
namespace {

/// The first of the user's languages that Lockstep speaks, if there is one.
QString systemLanguage()
{
    const QStringList wanted = QLocale::system().uiLanguages();
    for (const QString &language : wanted) {
        if (language.startsWith(u"zh") || language.startsWith(u"en"))
            return language;
    }
    return {};
}

} // namespace

void applyLanguage(const QString &language)
{
    QCoreApplication *application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator *>(Qt::FindDirectChildrenOnly));
    const bool chinese = (language.isEmpty() ? systemLanguage() : language).startsWith(u"zh");
    const QLocale locale(chinese ? QStringLiteral("zh_CN") : QStringLiteral("en_US"));
    QLocale::setDefault(locale);
    for (const char *name : {"lockstep", "qtbase"}) {
        auto *translator = new QTranslator(application);
        if (translator->load(locale, name, QStringLiteral("_"), QStringLiteral(":/translations")))
            QCoreApplication::installTranslator(translator);
    }
}

QString currentLanguage()
{
    return QLocale().language() == QLocale::Chinese ? QStringLiteral("zh_CN")
                                                    : QStringLiteral("en");
}

} // namespace lockstep
