#include "ui/document/background_job.h"

#include <atomic>

namespace patrol::ui {

BackgroundJob::BackgroundJob(QObject* parent) : QObject(parent) {}

BackgroundJob::~BackgroundJob()
{
    m_stop.request_stop();
    if (m_current.valid())
        m_current.wait();
}

void BackgroundJob::cancel()
{
    m_next = nullptr;
    m_stop.request_stop();
    setRunning(false);
}

void BackgroundJob::finish()
{
    while (m_current.valid())
        collect();
}

void BackgroundJob::enqueue(Task task)
{
    m_next = std::move(task);
    m_stop.request_stop();
    if (!m_current.valid())
        launchNext();
    setRunning(true);
}

void BackgroundJob::launchNext()
{
    m_stop = {};
    auto run = [this, task = std::exchange(m_next, nullptr), stop = m_stop.get_token(), launch = ++m_launches] {
        Delivery delivery = perform(task, stop);
        const auto collectUnlessFinished = [this, launch] {
            if (launch == m_launches && m_current.valid())
                collect();
        };
        QMetaObject::invokeMethod(this, collectUnlessFinished, Qt::QueuedConnection);
        return delivery;
    };
    m_current = std::async(std::launch::async, std::move(run));
}

BackgroundJob::Delivery BackgroundJob::perform(const Task& task, const std::stop_token& stop)
{
    std::atomic<int> lastPercent = -1;
    const auto report = [&](double share) {
        const auto percent = static_cast<int>(share * 100);
        if (lastPercent.exchange(percent) == percent)
            return;
        const auto announce = [this, stop, share] {
            if (!stop.stop_requested())
                Q_EMIT progressed(share);
        };
        QMetaObject::invokeMethod(this, announce, Qt::QueuedConnection);
    };
    try {
        return task({stop, report});
    } catch (const std::exception& error) {
        return [this, message = QString::fromUtf8(error.what())] { Q_EMIT failed(message); };
    }
}

void BackgroundJob::collect()
{
    const Delivery deliver = m_current.get();
    const bool isStale = m_stop.stop_requested();
    // Progress that is still in the queue must not follow the result.
    m_stop.request_stop();
    if (m_next)
        launchNext();
    else
        setRunning(false);
    if (!isStale)
        deliver();
}

void BackgroundJob::setRunning(bool running)
{
    if (std::exchange(m_running, running) != running)
        Q_EMIT runningChanged(running);
}

} // namespace patrol::ui
