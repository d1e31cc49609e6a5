#include "ui/document/background_job.h"

#include <new>
#include <stdexcept>

namespace patrol::ui {

BackgroundJob::BackgroundJob(FailureHandler onFailure) : m_onFailure(std::move(onFailure))
{
    if (!m_onFailure)
        throw std::invalid_argument("a background job needs a failure handler");
    connect(this, &BackgroundJob::hasNews, this, &BackgroundJob::readNews, Qt::QueuedConnection);
}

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

bool BackgroundJob::waitFor(std::chrono::milliseconds patience)
{
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (m_current.valid() && m_current.wait_until(deadline) == std::future_status::ready)
        collect();
    return !m_running;
}

void BackgroundJob::enqueue(Task task)
{
    m_next = std::move(task);
    if (!m_current.valid())
        launchNext();
    setRunning(true);
}

void BackgroundJob::launchNext()
{
    m_stop = {};
    m_percent = -1;
    m_isDone = false;
    m_current =
        std::async(std::launch::async, [this, task = std::exchange(m_next, nullptr), stop = m_stop.get_token()] {
            Delivery delivery = perform(task, stop);
            m_isDone = true;
            Q_EMIT hasNews(QPrivateSignal());
            return delivery;
        });
}

BackgroundJob::Delivery BackgroundJob::perform(const Task& task, const std::stop_token& stop)
{
    const auto report = [this](double share) {
        const auto percent = static_cast<int>(share * 100);
        if (m_percent.exchange(percent) != percent)
            Q_EMIT hasNews(QPrivateSignal());
    };
    QString cause;
    try {
        return task({stop, report});
    } catch (const std::bad_alloc&) {
        cause = tr("There is not enough memory.");
    } catch (const std::exception& error) {
        cause = QString::fromUtf8(error.what());
    } catch (...) {
        cause = tr("The cause is unknown.");
    }
    return [this, cause] { m_onFailure(cause); };
}

void BackgroundJob::readNews()
{
    // The news may be of work that finish() has collected already.
    if (!m_current.valid())
        return;
    if (m_isDone)
        collect();
    else if (const int percent = m_percent; percent >= 0 && !m_stop.stop_requested())
        Q_EMIT progressed(percent / 100.0);
}

void BackgroundJob::collect()
{
    const Delivery deliver = m_current.get();
    const bool isStale = m_stop.stop_requested();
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
