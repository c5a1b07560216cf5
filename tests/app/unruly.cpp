// A program for Windows that misbehaves as its first argument says, for jobs.cpp to hold in check.
#ifdef _WIN32

#include <windows.h>

#include <cstdio>
#include <fstream>
#include <string>
#include <thread>
#include <vector>

namespace {

/// Starts another of itself, as far from this one as it is allowed. Returns that one's id.
DWORD startChild(const std::string &deed)
{
    std::string command = "unruly " + deed;
    STARTUPINFOA startup{};
    startup.cb = sizeof startup;
    PROCESS_INFORMATION child{};
    for (const DWORD flags : {DETACHED_PROCESS | CREATE_BREAKAWAY_FROM_JOB, DETACHED_PROCESS}) {
        if (CreateProcessA(nullptr, command.data(), nullptr, nullptr, FALSE, flags, nullptr,
                           nullptr, &startup, &child))
            break;
    }
    return child.dwProcessId;
}

} // namespace

int main(int, char **argv)
{
    const std::string deed = argv[1];
    if (deed == "child") { // Then come the child's deed, and a file for its id.
        std::ofstream(argv[3]) << startChild(argv[2]) << std::endl;
        std::puts("started");
        std::fflush(stdout);
    }
    if (deed == "crash")
        RaiseException(EXCEPTION_ACCESS_VIOLATION, 0, 0, nullptr);
    while (deed == "spin")
        GetTickCount();
    std::vector<std::string> hoard;
    while (deed == "hoard" && hoard.size() < 200)
        hoard.emplace_back(1 << 20, 'x');
    for (int count = 0; deed == "threads" && count < 50; ++count)
        std::thread(Sleep, INFINITE).detach();
    Sleep(INFINITE);
}

#endif
