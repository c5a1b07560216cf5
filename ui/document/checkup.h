#pragma once

#include "solvers/check/checker.h"
#include "solvers/core/runner.h"
#include "ui/document/display.h"

class QFileSystemWatcher;

namespace lockstep {

/// What the Check mode says above its picture.
struct Bulletin {
    Tone tone = Tone::Plain;
    QString headline = {};
    QString input = {};
    QString cause = {};
    QString words = {};

    bool operator==(const Bulletin &) const = default;
};

/// A document's Check mode: a learner's program or a class's folder, and what checking it found.
/// A program runs only through start(), and after that when its file is saved.
class Checkup : public QObject
{
    Q_OBJECT

public:
    /// What the user agrees to, where there is no confinement.
    enum class Trust { No, ThisText, ThisFile };

    Checkup(const Judge &judge, std::function<Options()> options, QObject *parent);

    SolverRunner &runner() { return m_runner; }
    /// The program, or in a class that of the chosen student.
    const check::Source &source() const { return m_source; }
    void setSource(const check::Source &source);
    /// An edit, which parts the text from its file.
    void setText(const QString &text);
    /// Takes a program's file or a class's folder, and runs nothing.
    void open(const QString &path);
    /// Whether saving the file checks it again.
    bool isFollowing() const { return m_isFollowing; }

    void start(Trust trust = Trust::No);
    /// The last start() ran nothing, for want of confinement.
    bool needsTrust() const { return m_needsTrust; }

    bool isClass() const { return !m_folder.isEmpty(); }
    const QString &folder() const { return m_folder; }
    const check::Roll &roll() const { return m_roll; }
    const QList<check::Outcome> &outcomes() const { return m_outcomes; }
    qsizetype chosen() const { return m_chosen; }
    void choose(qsizetype index);
    void saveTable(const QString &path);
    void saveFeedback(const QString &folder);

    /// The finding that is shown: of a check, or from a lesson.
    const std::optional<check::Finding> &finding() const { return m_finding; }
    /// Whether that is about the text of source().
    bool isCurrent() const { return m_isCurrent; }
    /// The program that it is about, if that is still built.
    std::shared_ptr<const check::Program> program() const { return m_program; }
    const QJsonObject &stored() const { return m_stored; }
    /// Shows what a moment holds, unless that is shown already.
    void showStored(const QJsonObject &stored);
    Bulletin bulletin() const;
    /// After a change of language.
    void reword();

signals:
    void changed();
    /// Another finding has come of a check, or of choosing a student.
    void found();
    void saved(const QString &message);
    void failed(const QString &message);

    // For the window, which has the dialogs.
    void openWanted(bool folder);
    void saveWanted(bool feedback);

private:
    void forget();
    void show(const std::optional<check::Finding> &finding);
    void reread();

    const Judge &m_judge;
    std::function<Options()> m_options;
    check::Source m_source;
    QString m_folder;
    check::Roll m_roll;
    QList<check::Outcome> m_outcomes;
    Options m_checkedWith;
    qsizetype m_chosen = 0;
    std::optional<check::Finding> m_finding;
    std::shared_ptr<const check::Program> m_program;
    QJsonObject m_stored;
    Bulletin m_told; ///< Of the finding, whose cause takes a search to word.
    QString m_trouble;
    std::optional<QString> m_trustedText;
    bool m_trustsFile = false;
    bool m_needsTrust = false;
    bool m_isCurrent = false;
    bool m_isFollowing = false;
    bool m_isChecking = false;
    Report m_report;
    QFileSystemWatcher *m_watcher = nullptr;
    QTimer m_settle; ///< Editors save in several steps.
    SolverRunner m_runner;
};

} // namespace lockstep
