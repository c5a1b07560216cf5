#pragma once

#include "solvers/core/text.h"

#include <QFile>
#include <QProcess>

namespace lockstep::test {

/// Text that would do harm, or be lost, if anything took it for markup or a placeholder.
inline const QString awkward =
    R"(</script><img src=x onerror="document.title='run'"> & %1 {{style}} <!-- 锁)";

/// A slide of text, one that steps, one that asks on a picture, and a question of text alone.
inline QByteArray smallLesson()
{
    return QString(R"({"format": "lockstep-lesson", "version": 3, "slides": [
        {"title": "@", "note": "@"},
        {"title": "Steps", "until": {"layer": 3}, "moment": {"puzzle": "lock", "problem": "[01] 23", "panels": ["code"]}},
        {"title": "Click", "moment": {"puzzle": "lock", "problem": "[01, 90] 23", "mode": "quiz", "panels": []}},
        {"title": "Ask", "question": {"prompt": "Even?", "explanation": "Because @", "options": [
            {"text": "@", "why": "Not @"}, {"text": "2", "right": true}, {"text": "4", "right": true}]}}]})")
        .replace(u'@', QString(awkward).replace(u'"', "\\\""))
        .toUtf8();
}

inline QByteArray bytesOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

struct Ending {
    int code = -1; ///< -1 for a crash.
    QString error;
};

/// Runs the program in @p folder, in English.
inline Ending runIn(const QString &folder, const QString &arguments, const QByteArray &input = {})
{
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start(LOCKSTEP_PROGRAM,
                  QProcess::splitCommand(arguments) + (arguments.contains(u"--language")
                                                           ? QStringList()
                                                           : QStringList{"--language", "en"}));
    process.write(input);
    process.closeWriteChannel();
    const bool ended =
        process.waitForFinished(600'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardError())};
}

} // namespace lockstep::test
