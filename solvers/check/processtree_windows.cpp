#include "solvers/check/processtree.h"

#ifdef Q_OS_WIN

#include "solvers/core/tr.h"

#include <QDeadlineTimer>
#include <qt_windows.h>

#include <psapi.h>
#include <tlhelp32.h>

#include <array>
#include <vector>

namespace lockstep::check {
namespace {

using Owned = std::unique_ptr<void, decltype([](HANDLE handle) { CloseHandle(handle); })>;

constexpr double secondsPerTick = 1e-7;

/// A job whose processes end when its handle is closed, as it is when this program dies.
Owned makeJob(const Limits &limits)
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION most{};
    most.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
        JOB_OBJECT_LIMIT_ACTIVE_PROCESS | (limits.reservesMemory ? 0 : JOB_OBJECT_LIMIT_JOB_MEMORY);
    most.BasicLimitInformation.ActiveProcessLimit = DWORD(2 * limits.threads);
    most.JobMemoryLimit = SIZE_T(8 * limits.bytes);
    Owned job(CreateJobObjectW(nullptr, nullptr));
    if (!SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &most, sizeof most))
        job.reset();
    return job;
}

/// Starts @p process inside @p job from its first instruction, or not at all.
void startIn(HANDLE job, QProcess &process)
{
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 2, 0, &size);
    std::vector<std::byte> room(size);
    STARTUPINFOEXW startup{{}, reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(room.data())};
    std::array<HANDLE, 3> streams{};
    InitializeProcThreadAttributeList(startup.lpAttributeList, 2, 0, &size);

    process.setCreateProcessArgumentsModifier([&](QProcess::CreateProcessArguments *call) {
        startup.StartupInfo = *call->startupInfo;
        startup.StartupInfo.cb = sizeof startup;
        // It inherits nothing else, such as the pipes of a program that another thread is starting.
        streams = {call->startupInfo->hStdInput, call->startupInfo->hStdOutput,
                   call->startupInfo->hStdError};
        const bool isHeld =
            job &&
            UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_JOB_LIST,
                                      &job, sizeof job, nullptr, nullptr) &&
            UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                      streams.data(), sizeof streams, nullptr, nullptr);
        if (!isHeld)
            call->applicationName = L""; // No such program can start.
        call->startupInfo = &startup.StartupInfo;
        // With a hidden console of its own, it cannot type into our terminal.
        call->flags |=
            EXTENDED_STARTUPINFO_PRESENT | CREATE_NO_WINDOW | BELOW_NORMAL_PRIORITY_CLASS;
    });
    process.start();
    process.waitForStarted(-1);
    process.setCreateProcessArgumentsModifier({});
    DeleteProcThreadAttributeList(startup.lpAttributeList);
}

QList<DWORD> membersOf(HANDLE job)
{
    struct {
        JOBOBJECT_BASIC_PROCESS_ID_LIST list;
        std::array<ULONG_PTR, 1024> room;
    } members{};
    QueryInformationJobObject(job, JobObjectBasicProcessIdList, &members, sizeof members, nullptr);
    const ULONG_PTR *first = members.list.ProcessIdList;
    return {first, first + members.list.NumberOfProcessIdsInList};
}

/// The number and the processor time of the living threads of @p members.
Usage threadsOf(const QList<DWORD> &members)
{
    Usage usage;
    const Owned all(CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0));
    THREADENTRY32 entry{};
    entry.dwSize = sizeof entry;
    for (bool more = Thread32First(all.get(), &entry); more;
         more = Thread32Next(all.get(), &entry)) {
        if (!members.contains(entry.th32OwnerProcessID))
            continue;
        ++usage.threads;
        const Owned thread(OpenThread(THREAD_QUERY_LIMITED_INFORMATION, FALSE, entry.th32ThreadID));
        FILETIME ignored{};
        FILETIME kernel{};
        FILETIME user{};
        GetThreadTimes(thread.get(), &ignored, &ignored, &kernel, &user);
        for (const FILETIME time : {kernel, user})
            usage.seconds +=
                secondsPerTick * double(quint64{time.dwHighDateTime} << 32 | time.dwLowDateTime);
    }
    return usage;
}

} // namespace

struct ProcessTree::Handle {
    QProcess &process;
    Owned job;
    // Threads can be listed only for the whole system, which is too slow for every look.
    Usage threads = {};
    QDeadlineTimer nextCount = {};
};

ProcessTree::ProcessTree(QProcess &process, const Limits &limits)
    : m_handle(new Handle{process, makeJob(limits)})
{
    startIn(m_handle->job.get(), process);
}

ProcessTree::~ProcessTree()
{
    if (!m_handle->job)
        return;
    // Each is waited for, since a folder cannot be removed while a process has it open.
    std::vector<Owned> members;
    for (const DWORD member : membersOf(m_handle->job.get()))
        members.emplace_back(OpenProcess(SYNCHRONIZE, FALSE, member));
    TerminateJobObject(m_handle->job.get(), 1);
    for (const Owned &member : members)
        WaitForSingleObject(member.get(), 5000);
    m_handle->process.waitForFinished(-1);
}

Usage ProcessTree::usage() const
{
    const QList<DWORD> members = membersOf(m_handle->job.get());
    if (m_handle->nextCount.hasExpired()) {
        m_handle->threads = threadsOf(members);
        m_handle->nextCount.setRemainingTime(100);
    }
    Usage usage = m_handle->threads;
    // The job also counts what has ended, but under Wine it counts nothing.
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION account{};
    QueryInformationJobObject(m_handle->job.get(), JobObjectBasicAccountingInformation, &account,
                              sizeof account, nullptr);
    usage.seconds =
        std::max(usage.seconds, secondsPerTick * double(account.TotalUserTime.QuadPart +
                                                        account.TotalKernelTime.QuadPart));
    for (const DWORD member : members) {
        const Owned process(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, member));
        PROCESS_MEMORY_COUNTERS memory{};
        GetProcessMemoryInfo(process.get(), &memory, sizeof memory);
        usage.bytes += qint64(memory.WorkingSetSize);
    }
    return usage;
}

QString ProcessTree::faultOf(const QProcess &process)
{
    if (process.exitStatus() != QProcess::CrashExit)
        return {};
    switch (const auto code = DWORD(process.exitCode())) {
    case EXCEPTION_ACCESS_VIOLATION:
        return Tr::tr("Access violation");
    case EXCEPTION_STACK_OVERFLOW:
        return Tr::tr("Stack overflow");
    case EXCEPTION_INT_DIVIDE_BY_ZERO:
        return Tr::tr("Division by zero");
    case EXCEPTION_ILLEGAL_INSTRUCTION:
        return Tr::tr("Illegal instruction");
    default:
        return Tr::tr("Exception 0x%1").arg(QString::number(code, 16).toUpper());
    }
}

} // namespace lockstep::check

#endif
