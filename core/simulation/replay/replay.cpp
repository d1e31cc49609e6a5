#include "core/simulation/replay/replay.h"

#include "core/model/level.h"

#include <algorithm>

namespace patrol {

namespace {

/// The last entry that is not after the tick, or null.
template <typename Entry>
const Entry* latestEntry(const std::vector<Entry>& entries, Tick tick)
{
    const auto next = std::ranges::upper_bound(entries, tick, {}, &Entry::tick);
    return next == entries.begin() ? nullptr : &*std::prev(next);
}

template <typename Entry>
auto entriesAt(const std::vector<Entry>& entries, Tick tick)
{
    return std::ranges::equal_range(entries, tick, {}, &Entry::tick);
}

template <typename Entry>
Tick lastTickOf(const std::vector<Entry>& entries)
{
    return entries.empty() ? 0 : entries.back().tick;
}

} // namespace

std::optional<Vec2> Replay::inputAt(Tick tick) const
{
    const TimedInput* input = latestEntry(inputs, tick);
    return input && !moveAt(tick) ? std::optional(input->direction) : std::nullopt;
}

std::optional<PlayerMove> Replay::moveAt(Tick tick) const
{
    const TimedMove* move = latestEntry(moves, tick);
    if (!move)
        return std::nullopt;
    const TimedInput* input = latestEntry(inputs, tick);
    return input && input->tick > move->tick ? std::nullopt : std::optional(move->move);
}

TickInput Replay::tickInputAt(Tick tick, const Level& level) const
{
    TickInput input{.direction = inputAt(tick), .move = moveAt(tick)};
    for (const TimedThrow& thrown : entriesAt(throws, tick))
        input.throws.push_back(thrown.target);
    for (const TimedGameNoise& made : entriesAt(noises, tick))
        input.noises.push_back(made.noise);
    for (const TimedTake& take : entriesAt(takes, tick)) {
        if (const auto item = std::ranges::find(level.items, take.item, &Item::name); item != level.items.end())
            input.takes.push_back(static_cast<std::uint32_t>(item - level.items.begin()));
    }
    return input;
}

void Replay::append(Tick tick, const TickInput& input, const Level& level)
{
    if (input.move && input.move != moveAt(tick))
        moves.push_back({tick, *input.move});
    if (!input.move && input.direction && input.direction != inputAt(tick))
        inputs.push_back({tick, *input.direction});
    for (const Vec2 target : input.throws)
        throws.push_back({tick, target});
    for (const GameNoise& noise : input.noises)
        noises.push_back({tick, noise});
    for (const std::uint32_t item : input.takes)
        takes.push_back({tick, level.items[item].name});
    ticks = tick;
}

Tick Replay::end() const
{
    return std::max({ticks.value_or(0), playerEntry, lastTickOf(inputs), lastTickOf(addedGuards), lastTickOf(throws),
                     lastTickOf(moves), lastTickOf(noises), lastTickOf(takes)});
}

} // namespace patrol
