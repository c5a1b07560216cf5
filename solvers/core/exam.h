#pragma once

#include <QStringList>
#include <QVariantHash>

namespace lockstep {

/// Cases that look for one kind of mistake.
struct CaseGroup {
    const char *title;  ///< For Tr::tr().
    QStringList inputs; ///< As the puzzle's reader takes them, the smallest first.
};

/// What a program did on an input that it failed.
struct Failure {
    QString input;
    QString expected = {};
    QString printed = {}; ///< Empty if it gave no answer.
    /// What its search was seen to do: words that begin with + for joining and - for being taken.
    QString recording = {};

    bool operator==(const Failure &) const = default;
};

/// How a learner's program for one puzzle is examined.
struct Exam {
    QList<CaseGroup> (*cases)(quint32 seed);
    /// Whether the judge could give @p input, which may be any text. The rest take only such
    /// inputs.
    bool (*allows)(const QString &input);
    /// Simpler inputs than this one, the boldest first. Every chain of them ends.
    QStringList (*simpler)(const QString &input);
    /// A sentence on what went wrong, if the evidence shows it. Takes the reader's options.
    QString (*explain)(const Failure &, const QVariantHash &options);
    /// An input as the judge feeds it to a program.
    QByteArray (*feed)(const QString &input);

    /// If the judge calls a function, with a list of words and a word, its name. Otherwise a
    /// program reads standard input.
    const char *function = nullptr;
    /// Makes a Failure's recording of the notes that a run of that function left.
    QString (*follow)(const QString &input, const QByteArray &notes) = nullptr;
};

} // namespace lockstep
