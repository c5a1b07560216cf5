#pragma once

#include <QProcess>

#include <memory>

namespace lockstep::check {

/// What a process and all its descendants may use together.
struct Limits {
    double seconds = 0;               ///< Of processor time.
    qint64 bytes = qint64{512} << 20; ///< Of memory in use.
    qint64 outputBytes = 1 << 20;
    int threads = 128;           ///< Every process has at least one.
    bool reservesMemory = false; ///< It maps far more than it uses, as a sanitizer does.
};

struct Usage {
    double seconds = 0;
    qint64 bytes = 0;
    int threads = 0;
};

/// A process with all its descendants. This is the only part of running a program that differs
/// between systems, and each has its own source file.
class ProcessTree
{
public:
    /// Starts @p process, with whatever of @p limits the system can hold by itself as a backstop.
    /// It is ended when this program dies.
    ProcessTree(QProcess &process, const Limits &limits);
    /// Ends them all.
    ~ProcessTree();

    Usage usage() const;
    /// The system's words for the fault that ended the process, if one did.
    static QString faultOf(const QProcess &process);

private:
    struct Handle;
    std::unique_ptr<Handle> m_handle;
};

} // namespace lockstep::check
