#pragma once

#include <QJsonObject>

namespace lockstep {

struct Preferences {
    static constexpr int smallestText = 80;
    static constexpr int largestText = 160;

    QString language; ///< "en", "zh_CN", or empty to follow the system.
    bool dark = false;
    bool motion = true;
    int textPercent = 100;

    QJsonObject toJson() const;
    static Preferences fromJson(const QJsonObject &json);
    bool operator==(const Preferences &) const = default;
};

/// Sets the application's style, colours and text size. On a projector @p screenHeight pixels
/// high, text grows to be read from the back row.
void applyLook(const Preferences &preferences, std::optional<int> screenHeight = {});

/// Installs the translations for @p language, or for the system's if that is empty.
void applyLanguage(const QString &language);

/// "en" or "zh_CN": the language that is installed.
QString currentLanguage();

} // namespace lockstep
