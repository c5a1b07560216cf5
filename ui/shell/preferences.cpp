#include "ui/shell/preferences.h"

#include "ui/widgets/draw.h"
#include "ui/widgets/flatstyle.h"
#include "ui/widgets/motion.h"

#include <QApplication>
#include <QLibraryInfo>
#include <QToolTip>
#include <QTranslator>

namespace lockstep {

QJsonObject Preferences::toJson() const
{
    return {
        {"language", language}, {"dark", dark}, {"motion", motion}, {"textPercent", textPercent}};
}

Preferences Preferences::fromJson(const QJsonObject &json)
{
    return {json["language"].toString(), json["dark"].toBool(), json["motion"].toBool(true),
            std::clamp(json["textPercent"].toInt(100), smallestText, largestText)};
}

void applyLook(const Preferences &preferences)
{
    if (!qobject_cast<FlatStyle *>(QApplication::style()))
        QApplication::setStyle(new FlatStyle);
    const QPalette palette = (preferences.dark ? Theme::dark() : Theme::light()).palette();
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
    setMotionOn(preferences.motion);
}

void applyTextSize(const Preferences &preferences, QSize room, bool presenting)
{
    constexpr qreal plain = 14;
    const qreal usual =
        std::max(plain, presenting ? room.height() / 38.0
                                   : std::min(room.width() / 115.0, room.height() / 66.0));
    const qreal most = std::max(plain, std::min(room.width() / 62.0, room.height() / 36.0));
    if (const QFont font = textFont(std::min(most, usual * preferences.textPercent / 100));
        font != QApplication::font()) {
        QApplication::setFont(font);
        // Qt tells only windows, and a widget with a size of its own inherits nothing from them.
        QEvent change(QEvent::ApplicationFontChange);
        const QWidgetList widgets = QApplication::allWidgets();
        for (QWidget *widget : widgets) {
            QCoreApplication::sendEvent(widget, &change);
            widget->updateGeometry();
        }
    }
}

void applyLanguage(const QString &language)
{
    QCoreApplication *application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator *>(Qt::FindDirectChildrenOnly));
    const QString wanted = language.isEmpty() ? QLocale::system().uiLanguages().value(0) : language;
    const bool chinese = wanted.startsWith(u"zh");
    const QLocale locale(chinese ? QStringLiteral("zh_CN") : QStringLiteral("en_US"));
    QLocale::setDefault(locale);
    const auto install = [&](const QString &name, const QString &folder) {
        auto *translator = new QTranslator(application);
        if (translator->load(locale, name, QStringLiteral("_"), folder))
            QCoreApplication::installTranslator(translator);
    };
    install(QStringLiteral("lockstep"), QStringLiteral(":/translations"));
    if (chinese)
        install(QStringLiteral("qt"), QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

QString currentLanguage()
{
    return QLocale().language() == QLocale::Chinese ? QStringLiteral("zh_CN")
                                                    : QStringLiteral("en");
}

} // namespace lockstep
