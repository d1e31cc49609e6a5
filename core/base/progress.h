#pragma once

#include <exception>
#include <functional>
#include <stop_token>

namespace patrol {

/// Thrown out of long work that was asked to stop.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

/// Long work's line to whoever waits for it. The default one reports to nobody and never stops.
struct Progress {
    std::stop_token stop;
    std::function<void(double)> listener; ///< Gets the share done, 0 to 1, on a working thread.

    void throwIfCancelled() const
    {
        if (stop.stop_requested())
            throw Cancelled();
    }

    void report(double shareDone) const
    {
        throwIfCancelled();
        if (listener)
            listener(shareDone);
    }

    /// For the part of the work that takes it from one share to another. This must outlive it.
    Progress part(double from, double to) const
    {
        return {stop, [this, from, to](double shareDone) { report(from + (to - from) * shareDone); }};
    }
};

} // namespace patrol
