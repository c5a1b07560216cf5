#pragma once

#include <QJsonObject>
#include <QStringList>

namespace lockstep {

/// A key of a stored moment or position, and the values that it takes.
struct Key {
    enum Kind {
        Flag,
        Number,
        Numbers,
        Text,     ///< Any, or what matches the one pattern in `words`.
        Word,     ///< One of `words`.
        Words,    ///< A list of them.
        Play,     ///< Text or a list that only the problem can judge.
        Position, ///< An object with the position's keys.
        Data,     ///< An object that only Lockstep writes.
    };

    QString name;
    Kind kind;
    QStringList words = {};
};

/// @p object as Lockstep itself would spell it. Letter case does not matter, nor whether a number
/// or a flag is in quotes. What is not understood stays as it is, and adds a sentence to @p doubts.
QJsonObject tidied(const QJsonObject &object, const QList<Key> &keys,
                   const QList<Key> &positionKeys, QStringList &doubts);

/// Adds a sentence to @p doubts for each Play value of @p moment that is not whole in @p loaded.
void doubtPlay(const QJsonObject &moment, const QJsonObject &loaded, const QList<Key> &keys,
               QStringList &doubts);

/// How @p object spells the key @p name.
QString keyIn(const QJsonObject &object, const QString &name);

/// The part of @p object that @p keys do not name.
QJsonObject unknownIn(QJsonObject object, const QList<Key> &keys);

} // namespace lockstep
