#include "ui/document/keys.h"

#include "solvers/core/text.h"
#include "solvers/core/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>
#include <optional>

namespace lockstep {
namespace {

bool same(const QString &one, const QString &other)
{
    return one.compare(other, Qt::CaseInsensitive) == 0;
}

QString textOf(const QJsonValue &value)
{
    if (!value.isArray() && !value.isObject())
        return value.toVariant().toString();
    return QString::fromUtf8(
        QJsonDocument::fromVariant(value.toVariant()).toJson(QJsonDocument::Compact));
}

QString doubtAbout(const Key &key, const QJsonValue &value)
{
    if (key.kind != Key::Word && key.kind != Key::Words)
        return Tr::tr("“%1” cannot be “%2”.").arg(key.name, excerpt(textOf(value)));
    return Tr::tr("“%1” cannot be “%2”. Its values are %3.")
        .arg(key.name, excerpt(textOf(value)), key.words.join(u", "));
}

/// One value, or one member of a list.
std::optional<QJsonValue> understood(const Key &key, const QJsonValue &value)
{
    const QString text = textOf(value).trimmed();
    bool isNumber = false;
    if (value.isArray() || value.isObject())
        return std::nullopt;
    if (key.kind == Key::Flag && (same(text, "true") || same(text, "false")))
        return same(text, "true");
    if (const int number = text.toInt(&isNumber); key.kind == Key::Number && isNumber)
        return number;
    if (const double number = text.toDouble(&isNumber);
        key.kind == Key::Numbers && isNumber && qIsFinite(number))
        return number;
    if (key.kind == Key::Play)
        return textOf(value).toUpper();
    if (key.kind == Key::Text && key.words.isEmpty())
        return textOf(value);
    if (key.kind == Key::Text)
        return QRegularExpression(QRegularExpression::anchoredPattern(key.words.front()))
                       .match(text.toUpper())
                       .hasMatch()
                   ? std::optional(text.toUpper())
                   : std::nullopt;
    const auto word = std::ranges::find_if(key.words, std::bind_front(same, text));
    return word == key.words.end() ? std::nullopt : std::optional(*word);
}

QJsonValue tidiedValue(const Key &key, const QJsonValue &value, QStringList &doubts)
{
    const auto one = [&](const QJsonValue &each) {
        const auto tidy = understood(key, each);
        if (!tidy)
            doubts.append(doubtAbout(key, each));
        return tidy.value_or(each);
    };
    const bool isList = key.kind == Key::Numbers || key.kind == Key::Words;
    if (value.isArray() && (isList || key.kind == Key::Play)) {
        // Replacing strings in place would copy the whole list for each.
        const QJsonArray given = value.toArray();
        QJsonArray list;
        for (const auto &each : given)
            list.append(one(each));
        return list;
    }
    if (isList)
        doubts.append(doubtAbout(key, value));
    return isList ? value : one(value);
}

/// Its letters, or if it has none its digits: what survives another spelling.
QString skeletonOf(const QJsonValue &value)
{
    QString text = textOf(value);
    const bool hasLetters = std::ranges::any_of(text, [](QChar c) { return c.isLetter(); });
    text.removeIf([=](QChar c) { return hasLetters ? !c.isLetter() : !c.isDigit(); });
    return text;
}

} // namespace

QJsonObject tidied(const QJsonObject &object, const QList<Key> &keys,
                   const QList<Key> &positionKeys, QStringList &doubts)
{
    QJsonObject tidy;
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        const QString name = entry.key();
        const QJsonValue value = entry.value();
        const auto key =
            std::ranges::find_if(keys, [&](const Key &each) { return same(name, each.name); });
        if (key == keys.end() ||
            (name != key->name && (object.contains(key->name) || tidy.contains(key->name)))) {
            doubts.append(Tr::tr("“%1” means nothing here.").arg(excerpt(name)));
            tidy[name] = value;
        } else if (key->kind == Key::Data && value.isObject()) {
            tidy[key->name] = value;
        } else if (key->kind == Key::Position && value.isObject()) {
            tidy[key->name] = tidied(value.toObject(), positionKeys, {}, doubts);
        } else {
            tidy[key->name] = value.isNull() ? value : tidiedValue(*key, value, doubts);
        }
    }
    return tidy;
}

void doubtPlay(const QJsonObject &moment, const QJsonObject &loaded, const QList<Key> &keys,
               QStringList &doubts)
{
    for (const Key &key : keys) {
        const QString given = key.kind == Key::Play ? skeletonOf(moment[key.name]) : QString();
        if (!given.isEmpty() && given != skeletonOf(loaded[key.name]))
            doubts.append(doubtAbout(key, moment[key.name]));
    }
}

QString keyIn(const QJsonObject &object, const QString &name)
{
    const QStringList names = object.keys();
    const auto found = std::ranges::find_if(names, std::bind_front(same, name));
    return found == names.end() || object.contains(name) ? name : *found;
}

QJsonObject unknownIn(QJsonObject object, const QList<Key> &keys)
{
    for (const Key &key : keys)
        object.remove(key.name);
    return object;
}

} // namespace lockstep
