#pragma once

#include "core/base/progress.h"

#include <QObject>

#include <functional>
#include <future>
#include <memory>
#include <stop_token>
#include <utility>

namespace patrol::ui {

/// Runs one piece of long work at a time off the GUI thread, and hands its result back on it.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    explicit BackgroundJob(QObject* parent = nullptr);
    /// Stops the work, and waits for it.
    ~BackgroundJob() override;

    /// `work(const Progress&)` runs on another thread, so it must capture snapshots only. `done` gets its result.
    /// Earlier work is cancelled, and its result dropped.
    template <typename Work, typename Done>
    void start(Work work, Done done)
    {
        enqueue([work = std::move(work), done = std::move(done)](const Progress& progress) -> Delivery {
            auto result = std::make_shared<decltype(work(progress))>(work(progress));
            return [result, done] { done(std::move(*result)); };
        });
    }

    void cancel();
    /// Blocks until all the work is done and delivered.
    void finish();
    bool isRunning() const { return m_running; }

Q_SIGNALS:
    void runningChanged(bool running);
    void progressed(double shareDone);
    /// The work threw.
    void failed(const QString& message);

private:
    using Delivery = std::function<void()>;
    using Task = std::function<Delivery(const Progress&)>;

    void enqueue(Task task);
    void launchNext();
    Delivery perform(const Task& task, const std::stop_token& stop);
    void collect();
    void setRunning(bool running);

    Task m_next;
    std::stop_source m_stop;
    std::future<Delivery> m_current;
    unsigned m_launches = 0;
    bool m_running = false;
};

} // namespace patrol::ui
