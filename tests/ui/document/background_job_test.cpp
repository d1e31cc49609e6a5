#include "ui/document/background_job.h"

#include <QSignalSpy>
#include <QTest>

#include <algorithm>
#include <atomic>
#include <numeric>
#include <random>
#include <stdexcept>
#include <thread>
#include <type_traits>
#include <vector>

using namespace patrol;
using ui::BackgroundJob;

static_assert(!std::is_default_constructible_v<BackgroundJob> &&
                  !std::is_constructible_v<BackgroundJob, std::nullptr_t>,
              "a job must say what happens when it fails");

namespace {

/// Holds work on its thread until the test lets it go, or it is asked to stop.
struct Gate {
    std::atomic<bool> reached = false;
    std::atomic<bool> open = false;
    std::atomic<bool> stopped = false;

    auto work(int result)
    {
        return [this, result](const Progress& progress) {
            progress.listener(0.25); // Unlike report(), it does not throw if the work is stopped already.
            reached = true;
            while (!open && !stopped) {
                stopped = progress.stop.stop_requested();
                std::this_thread::yield();
            }
            return result;
        };
    }
};

auto giving(int result)
{
    return [result](const Progress&) { return result; };
}

struct Client {
    std::vector<int> results;
    QStringList failures;
    BackgroundJob job{[this](const QString& cause) { failures << cause; }};

    auto keep()
    {
        return [this](int result) { results.push_back(result); };
    }
};

} // namespace

class BackgroundJobTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void worksElsewhereAndDeliversHere()
    {
        Client client;
        const QSignalSpy running(&client.job, &BackgroundJob::runningChanged);
        std::thread::id worker;
        std::thread::id receiver;
        client.job.start([](const Progress&) { return std::this_thread::get_id(); },
                         [&](std::thread::id id) {
                             worker = id;
                             receiver = std::this_thread::get_id();
                         });
        QVERIFY(client.job.isRunning());
        QTRY_VERIFY(!client.job.isRunning());
        QVERIFY(receiver == std::this_thread::get_id());
        QVERIFY(worker != receiver);
        QCOMPARE(running.count(), 2);
    }

    void startingStopsEarlierWorkAndDropsItsResult()
    {
        Gate gate;
        Client client;
        client.job.start(gate.work(1), client.keep());
        client.job.start(giving(2), client.keep());
        QTRY_VERIFY(!client.job.isRunning());
        QVERIFY(gate.stopped);
        QCOMPARE(client.results, std::vector{2});
    }

    void theLatestWinsOnceWorkUnderWayIsDelivered()
    {
        Gate gate;
        Client client;
        client.job.startNext(gate.work(1), client.keep());
        for (const int request : {2, 3, 4})
            client.job.startNext(giving(request), client.keep());
        gate.open = true;
        QTRY_VERIFY(!client.job.isRunning());
        QVERIFY(!gate.stopped);
        QCOMPARE(client.results, (std::vector{1, 4}));
    }

    void cancellingDropsWhatRunsAndWhatWaits()
    {
        Gate gate;
        Client client;
        client.job.start(gate.work(1), client.keep());
        client.job.startNext(giving(2), client.keep());
        client.job.cancel();
        QVERIFY(!client.job.isRunning());
        client.job.finish();
        QVERIFY(gate.stopped);
        QVERIFY(client.results.empty());
        QVERIFY(client.failures.empty());
    }

    void finishingDeliversOnce()
    {
        Client client;
        client.job.start(giving(1), client.keep());
        client.job.startNext(giving(2), client.keep());
        client.job.finish();
        QCOMPARE(client.results, (std::vector{1, 2}));
        QCoreApplication::processEvents();
        QCOMPARE(client.results, (std::vector{1, 2}));
    }

    void waitingGivesUpAndLeavesTheWorkRunning()
    {
        Gate gate;
        Client client;
        client.job.start(gate.work(1), client.keep());
        QVERIFY(!client.job.waitFor(std::chrono::milliseconds(1)));
        gate.open = true;
        QVERIFY(client.job.waitFor(std::chrono::minutes(1)));
        QCOMPARE(client.results, std::vector{1});
    }

    void whateverIsThrownReachesTheHandler()
    {
        Client client;
        const auto fail = [&](auto error) {
            client.job.start([error](const Progress&) -> int { throw error; }, client.keep());
            client.job.finish();
        };
        fail(std::runtime_error("the disk is full"));
        fail(std::bad_alloc());
        fail(42);
        QCOMPARE(client.failures,
                 (QStringList{"the disk is full", "There is not enough memory.", "The cause is unknown."}));
        QVERIFY(client.results.empty());
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, BackgroundJob{BackgroundJob::FailureHandler()});
    }

    void progressArrivesUntilTheWorkIsCancelled()
    {
        Gate gate;
        Client client;
        QSignalSpy progressed(&client.job, &BackgroundJob::progressed);
        client.job.start(gate.work(1), client.keep());
        QTRY_COMPARE(progressed.count(), 1);
        QCOMPARE(progressed.takeFirst().front().toDouble(), 0.25);
        client.job.cancel();
        client.job.finish();

        Gate second;
        client.job.start(second.work(2), client.keep());
        while (!second.reached)
            std::this_thread::yield();
        client.job.cancel();
        QCoreApplication::processEvents();
        QCOMPARE(progressed.count(), 0);
        client.job.finish();
    }

    void destroyingStopsTheWorkAndWaitsForIt()
    {
        Gate gate;
        bool delivered = false;
        {
            Client client;
            client.job.start(gate.work(1), [&](int) { delivered = true; });
        }
        QVERIFY(gate.stopped);
        QCoreApplication::processEvents();
        QVERIFY(!delivered);
    }

    void aResultMayStartMoreWork()
    {
        Client client;
        client.job.start(giving(1), [&](int first) { client.job.start(giving(first + 1), client.keep()); });
        QTRY_COMPARE(client.results, std::vector{2});
    }

    void anyOrderOfCallsEndsWithTheLastResult()
    {
        Client client;
        std::mt19937 random(7); // NOLINT(cert-msc32-c,cert-msc51-cpp): a failure must come back.
        constexpr int last = 2000;
        for (int request = 1; request <= last; ++request) {
            const auto work = [request](const Progress& progress) {
                progress.report(0.5);
                return std::vector(static_cast<std::size_t>(request), 1);
            };
            const auto done = [&](const std::vector<int>& ones) {
                client.results.push_back(std::accumulate(ones.begin(), ones.end(), 0));
            };
            switch (random() % 8) {
            case 0:
                client.job.cancel();
                break;
            case 1:
                client.job.finish();
                break;
            default:
                QCoreApplication::processEvents();
            }
            if (random() % 2 == 0)
                client.job.start(work, done);
            else
                client.job.startNext(work, done);
        }
        QTRY_VERIFY(!client.job.isRunning());
        QCOMPARE(client.results.back(), last);
        QVERIFY(std::ranges::adjacent_find(client.results, std::greater_equal()) == client.results.end());
        QVERIFY(client.failures.empty());
    }
};

QTEST_GUILESS_MAIN(BackgroundJobTest)
#include "background_job_test.moc"
