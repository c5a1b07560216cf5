#pragma once

#include "ui/widgets/puzzle.h"

#include <QCommandLineParser>
#include <QPageSize>

#include <optional>

namespace lockstep::app {

/// The puzzle that the command line calls @p name.
std::optional<Puzzle> puzzleNamed(QStringView name);
/// All their names, as a list in words.
QString puzzleNames();

/// What `lockstep COMMAND PUZZLE [FILE] [OPTIONS]` accepts for one command.
struct Syntax {
    QString command;
    QString description;
    bool takesFile = false;
    QList<QCommandLineOption> options = {};
    /// Which of each puzzle's own options it takes, if any.
    QList<Option> (*Judge::*puzzleOptions)() = nullptr;
    /// What its files are, if it takes any number of them instead of one judge's text.
    QString files = {};
    /// Whether a lesson's file may stand in place of the puzzle.
    bool takesLesson = false;
};

/// A command's arguments. Any fault in them ends the command as bad usage, and --help ends it too.
class Arguments
{
public:
    /// @p words are those after the command's name.
    Arguments(const Syntax &syntax, const QStringList &words);

    const Puzzle &puzzle() const { return m_puzzle; }
    /// Empty unless a lesson was given in place of a puzzle.
    const QString &lesson() const { return m_lesson; }
    /// The puzzle's own options.
    const Options &options() const { return m_options; }
    /// Empty if none was given.
    QString file() const { return m_parser.positionalArguments().value(1); }
    QStringList files() const { return m_parser.positionalArguments().mid(1); }

    bool has(const QString &option) const { return m_parser.isSet(option); }
    QString value(const QString &option) const { return m_parser.value(option); }
    /// The option's value as a whole number from 0 up, if it was given.
    std::optional<int> number(const QString &option) const;

    static QCommandLineOption seedOption();
    /// The value of seedOption(), or else a fresh seed.
    quint32 seed() const;

    static QCommandLineOption outputOption(const QString &description);
    /// The value of outputOption(), which must be given.
    QString output() const;

    static QCommandLineOption paperOption();
    QPageSize::PageSizeId paper() const;

    static QCommandLineOption languageOption();
    void applyLanguageOption() const;

    /// Ends the command with @p reason and a pointer to its help.
    [[noreturn]] void refuse(const QString &reason) const;

private:
    void takeOption(const Option &option);
    quint32 wholeNumber(const QString &option, quint32 most) const;

    QCommandLineParser m_parser;
    QString m_command;
    QString m_lesson;
    Puzzle m_puzzle{};
    Options m_options;
};

} // namespace lockstep::app
