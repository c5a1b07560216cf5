#pragma once

#include <QCommandLineParser>

#include <optional>

namespace lockstep::app {

enum class Puzzle { Lock, Digits, Jigsaw };

/// The puzzle that the command line calls @p name.
std::optional<Puzzle> puzzleNamed(QStringView name);

/// What `lockstep COMMAND PUZZLE [FILE] [OPTIONS]` accepts for one command.
struct Syntax {
    struct Option {
        QCommandLineOption option;
        std::optional<Puzzle> onlyFor = {};
    };

    QString command;
    QString description;
    bool takesFile = false;
    QList<Option> options = {};
};

/// A command's arguments. Any fault in them ends the command as bad usage, and --help ends it too.
class Arguments
{
public:
    /// @p words are those after the command's name.
    Arguments(const Syntax &syntax, const QStringList &words);

    Puzzle puzzle() const { return m_puzzle; }
    /// Empty if none was given.
    QString file() const { return m_parser.positionalArguments().value(1); }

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

    static QCommandLineOption languageOption();
    void applyLanguageOption() const;

    /// Ends the command with @p reason and a pointer to its help.
    [[noreturn]] void refuse(const QString &reason) const;

private:
    quint32 wholeNumber(const QString &option, quint32 most) const;

    QCommandLineParser m_parser;
    QString m_command;
    Puzzle m_puzzle = Puzzle::Lock;
};

} // namespace lockstep::app
