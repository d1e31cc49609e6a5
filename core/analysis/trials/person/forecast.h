#pragma once

#include "core/analysis/trials/person/round_memory.h"

#include <span>

namespace patrol {

/// How much room a plan leaves for error.
struct Caution {
    Glance margin = 0;     ///< Every guard may be this early or late.
    std::size_t berth = 0; ///< In cells.
};

struct UnsafeCells {
    CellSet seen;
    CellSet heard;

    UnsafeCells& operator|=(const UnsafeCells& other);
};

/// A guard as a person has it in mind.
struct KnownGuard {
    RoundMemory round;
    Glance misjudgedBy = 0; ///< How much too far on in its round the person takes it to be.
    Glance studiedFor = 0;  ///< How long it has been near enough to matter.
    Glance offUntil = 0;    ///< While a switch has turned it off.
    Sensor whenOn{};

    /// The present is plain to see, so an error of timing grows over the first seconds.
    const Footprint* expected(Glance now, Glance ahead)
    {
        if (now + ahead < offUntil)
            return nullptr;
        return round.expectedAt(now + ahead + std::clamp(misjudgedBy, -std::abs(ahead), std::abs(ahead)));
    }
};

/// Which cells a person expects to be unsafe at each glance to come.
class DangerForecast {
public:
    DangerForecast(std::span<KnownGuard> guards, Glance now, Caution caution);

    /// At that very glance, with no margin or berth.
    UnsafeCells bare(Glance ahead) const { return frame(ahead, 0); }
    /// `ahead` must never fall. The answer holds until the next call.
    const UnsafeCells& at(Glance ahead);

private:
    UnsafeCells frame(Glance ahead, std::size_t berth) const;
    void advance();

    std::span<KnownGuard> m_guards;
    Glance m_now;
    Caution m_caution;
    Glance m_ahead = -1;
    // The union over a sliding window, by a queue of two stacks, so that a wide margin costs no more than none.
    std::vector<UnsafeCells> m_leaving; ///< The last is the oldest. Each holds the union of itself and those before.
    std::vector<UnsafeCells> m_joining;
    UnsafeCells m_allJoining;
    UnsafeCells m_window;
};

} // namespace patrol
