#pragma once

#include <QFile>
#include <QProcess>

/// Runs the real program, as a terminal would.
namespace lockstep::test {

struct Outcome {
    int code = -1; ///< -1 for a crash.
    QString out;
    QString error;
};

inline QProcessEnvironment withoutDisplay()
{
    auto environment = QProcessEnvironment::systemEnvironment();
    for (const char *name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE"})
        environment.remove(name);
    environment.insert("LC_ALL", "C.UTF-8");
    return environment;
}

inline Outcome finish(QProcess &process, const QByteArray &input)
{
    process.write(input);
    process.closeWriteChannel();
    const bool ended =
        process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1,
            QString::fromUtf8(process.readAllStandardOutput()).remove(u'\r'),
            QString::fromUtf8(process.readAllStandardError()).remove(u'\r')};
}

using Variables = QList<std::pair<QString, QString>>;

/// Starts any program with no display, and with @p variables set.
inline void start(QProcess &process, const QString &program, const QStringList &arguments,
                  const Variables &variables = {})
{
    QProcessEnvironment environment = withoutDisplay();
    for (const auto &[name, value] : variables)
        environment.insert(name, value);
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
}

inline Outcome runProgram(const QString &program, const QStringList &arguments,
                          const Variables &variables = {}, const QByteArray &input = {})
{
    QProcess process;
    start(process, program, arguments, variables);
    return finish(process, input);
}

inline Outcome run(const QString &arguments, const QByteArray &input = {},
                   const QString &outputFile = {})
{
    QProcess process;
    if (!outputFile.isEmpty())
        process.setStandardOutputFile(outputFile);
    start(process, LOCKSTEP_PROGRAM, QProcess::splitCommand(arguments));
    return finish(process, input);
}

inline QByteArray contentsOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace lockstep::test
