#pragma once

#include "solvers/core/result.h"
#include "solvers/core/runner.h"

#include <QJsonObject>
#include <QLockFile>

namespace lockstep {

/// The file from which the program reopens as it was left. Of several running copies, only the
/// first reads its lesson and writes it.
class Session : public QObject
{
    Q_OBJECT

public:
    /// @p folder is made if need be. @p capture gives the state to save.
    Session(const QString &folder, std::function<QJsonObject()> capture, QObject *parent = nullptr);

    /// Empty if there is none. A file that cannot be read is set aside, not overwritten.
    QJsonObject load();
    /// Saves shortly, on a worker thread.
    void touch();
    /// Returns whether the state is safely stored.
    bool saveNow();

signals:
    void saved();

private:
    void saveInBackground();

    QString m_path;
    std::function<QJsonObject()> m_capture;
    QLockFile m_lock;
    QTimer m_delay;
    std::optional<SolverRunner> m_writer;
};

} // namespace lockstep
