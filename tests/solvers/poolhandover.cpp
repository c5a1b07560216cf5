// Linked only under ThreadSanitizer, which cannot see the locks inside a Qt that was built without
// it. This tells it the one thing that they promise here: handing a job to a pool comes before
// running it. Suppressing those reports instead would hide every race on the worker's stack.

#include <QThreadPool>

#include <memory>

#include <sanitizer/tsan_interface.h>

// The linker's --wrap sends QThreadPool::start(QRunnable *, int) through these.
void realStart(QThreadPool *, QRunnable *, int) asm("__real__ZN11QThreadPool5startEP9QRunnablei");
void wrappedStart(QThreadPool *, QRunnable *,
                  int) asm("__wrap__ZN11QThreadPool5startEP9QRunnablei");

namespace {

class Handover : public QRunnable
{
public:
    explicit Handover(QRunnable *job) : m_job(job) {}

    __attribute__((no_sanitize("thread"))) void run() override
    {
        __tsan_acquire(this);
        std::unique_ptr<QRunnable>(m_job)->run();
    }

private:
    QRunnable *m_job;
};

} // namespace

void wrappedStart(QThreadPool *pool, QRunnable *job, int priority)
{
    auto *handover = new Handover(job);
    __tsan_release(handover);
    realStart(pool, handover, priority);
}

/// Qt's own calls into the C library are guarded by those same locks.
extern "C" const char *__tsan_default_suppressions()
{
    return "called_from_lib:libQt6Core.so\ncalled_from_lib:libQt6Test.so\n";
}
