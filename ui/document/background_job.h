#pragma once

#include "core/base/progress.h"

#include <QObject>

#include <atomic>
#include <chrono>
#include <functional>
#include <future>
#include <memory>
#include <stop_token>
#include <utility>

namespace patrol::ui {

/// Runs one piece of long work at a time off the GUI thread, and hands its result back on it.
///
/// `work(const Progress&)` runs on another thread, so it must capture snapshots only. `done` gets its result.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    using FailureHandler = std::function<void(const QString& cause)>;

    /// There is no job without a handler, which is called in place of `done` when the work throws.
    explicit BackgroundJob(FailureHandler onFailure);
    explicit BackgroundJob(std::nullptr_t) = delete;
    /// Stops the work, and waits for it.
    ~BackgroundJob() override;

    /// Earlier work is cancelled, and its result dropped.
    template <typename Work, typename Done>
    void start(Work work, Done done)
    {
        m_stop.request_stop();
        startNext(std::move(work), std::move(done));
    }

    /// Latest wins: work under way is finished and delivered first, and work that still waits is replaced. So a
    /// stream of requests, such as a drag makes, gives a stream of results that ends with the last one's.
    template <typename Work, typename Done>
    void startNext(Work work, Done done)
    {
        enqueue([work = std::move(work), done = std::move(done)](const Progress& progress) -> Delivery {
            auto result = std::make_shared<decltype(work(progress))>(work(progress));
            return [result, done] { done(std::move(*result)); };
        });
    }

    void cancel();
    /// Blocks until all the work is done and delivered.
    void finish();
    /// The same, but for no longer than this. Returns whether all of it was.
    bool waitFor(std::chrono::milliseconds patience);
    /// Whether a result is still to come.
    bool isRunning() const { return m_running; }

Q_SIGNALS:
    void runningChanged(bool running);
    void progressed(double shareDone);
    /// From the working thread. The news itself is in atomics, whose ordering ThreadSanitizer can see, unlike Qt's.
    void hasNews(QPrivateSignal);

private:
    using Delivery = std::function<void()>;
    using Task = std::function<Delivery(const Progress&)>;

    void enqueue(Task task);
    void launchNext();
    Delivery perform(const Task& task, const std::stop_token& stop);
    void readNews();
    void collect();
    void setRunning(bool running);

    FailureHandler m_onFailure;
    Task m_next;
    std::stop_source m_stop;
    std::future<Delivery> m_current;
    std::atomic<int> m_percent = -1;
    std::atomic<bool> m_isDone = false;
    bool m_running = false;
};

} // namespace patrol::ui
