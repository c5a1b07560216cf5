#include "solvers/check/processtree.h"

#ifdef Q_OS_UNIX

#include <QDir>
#include <QFile>

#include <csignal>
#include <cstring>
#include <sys/resource.h>
#include <unistd.h>

#ifdef Q_OS_DARWIN
#include <libproc.h>
#include <mach/mach_time.h>
#else
#include <sys/prctl.h>
#include <sys/syscall.h>
#endif

namespace lockstep::check {
namespace {

void limit(int resource, qint64 most)
{
    rlimit now{};
    getrlimit(resource, &now);
    now.rlim_cur = now.rlim_max = std::min(rlim_t(most), now.rlim_max);
    setrlimit(resource, &now);
}

/// Runs in the child, between fork and exec.
void restrain(const Limits &limits)
{
    setsid(); // One signal then reaches them all, and they cannot type into our terminal.
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + 2);
    limit(RLIMIT_CORE, 0);
    limit(RLIMIT_FSIZE, 32 << 20);
    limit(RLIMIT_NOFILE, 128);
    limit(RLIMIT_STACK, 64 << 20);
    if (!limits.reservesMemory)
        limit(RLIMIT_DATA, 8 * limits.bytes);
#ifndef Q_OS_DARWIN
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    constexpr int closeOnExec = 4;
    syscall(SYS_close_range, 3, ~0U, closeOnExec);
#endif
}

#ifdef Q_OS_DARWIN

Usage usageOf(pid_t leader, QList<pid_t> &members)
{
    members.resize(1024);
    members.resize(std::max(
        0, proc_listpgrppids(leader, members.data(), int(members.size() * sizeof(pid_t)))));
    mach_timebase_info_data_t tick{};
    mach_timebase_info(&tick);
    Usage usage;
    for (const pid_t member : std::as_const(members)) {
        proc_taskinfo info{};
        proc_pidinfo(member, PROC_PIDTASKINFO, 0, &info, sizeof info);
        usage.seconds +=
            1e-9 * double(info.pti_total_user + info.pti_total_system) * tick.numer / tick.denom;
        usage.bytes += qint64(info.pti_resident_size);
        usage.threads += info.pti_threadnum;
    }
    return usage;
}

#else

QByteArray contentsOf(const QString &path)
{
    QFile file(path);
    return file.open(QFile::ReadOnly | QFile::Unbuffered) ? file.readAll() : QByteArray();
}

Usage usageOf(pid_t leader, QList<pid_t> &members)
{
    Usage usage;
    members = {leader};
    for (qsizetype at = 0; at < members.size() && at < 1024; ++at) {
        const QString folder = QStringLiteral("/proc/%1/").arg(members[at]);
        const QByteArray status = contentsOf(folder + "stat");
        // The fields are numbered as in proc(5). The second is a name, which may hold anything.
        const QByteArrayList fields = status.mid(status.lastIndexOf(')') + 2).split(' ');
        const auto field = [&](int number) { return fields.value(number - 3).toLongLong(); };
        usage.seconds +=
            double(field(14) + field(15) + field(16) + field(17)) / double(sysconf(_SC_CLK_TCK));
        usage.bytes += field(24) * sysconf(_SC_PAGESIZE);
        usage.threads += int(field(20));
        for (const QString &thread :
             QDir(folder + "task").entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Unsorted)) {
            for (const QByteArray &child :
                 contentsOf(folder + "task/" + thread + "/children").split(' ')) {
                if (child.toInt() > 0)
                    members.append(child.toInt());
            }
        }
    }
    return usage;
}

#endif

} // namespace

struct ProcessTree::Handle {
    QProcess &process;
    pid_t leader;
};

ProcessTree::ProcessTree(QProcess &process, const Limits &limits)
{
    process.setChildProcessModifier([limits] { restrain(limits); });
    process.start();
    process.waitForStarted(-1);
    m_handle.reset(new Handle{process, pid_t(process.processId())});
}

ProcessTree::~ProcessTree()
{
    if (m_handle->leader <= 0)
        return;
    QList<pid_t> members;
    if (m_handle->process.state() != QProcess::NotRunning)
        usageOf(m_handle->leader, members);
    // Descendants first: a sandbox reports its end only when nothing is left in it.
    for (const pid_t member : members.mid(1))
        kill(member, SIGKILL);
    if (members.size() > 1)
        m_handle->process.waitForFinished(200);
    kill(-m_handle->leader, SIGKILL);
    m_handle->process.waitForFinished(-1);
}

Usage ProcessTree::usage() const
{
    QList<pid_t> members;
    return usageOf(m_handle->leader, members);
}

QString ProcessTree::faultOf(const QProcess &process)
{
    // A sandbox or a shell passes a signal on as an exit code above 128.
    const int signal = process.exitCode() - (process.exitStatus() == QProcess::CrashExit ? 0 : 128);
    return signal > 0 && signal < 32 ? QString::fromLocal8Bit(strsignal(signal)) : QString();
}

} // namespace lockstep::check

#endif
