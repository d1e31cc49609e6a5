#include "ui/behaviour/graph/state_layout.h"

#include "core/base/limits.h"
#include "core/editing/behaviour_edits.h"
#include "core/geometry/angle.h"
#include "core/geometry/rect.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace patrol::ui {

namespace {

constexpr Vec2 stateSpacing{220, 130};

using StateLink = std::pair<std::size_t, std::size_t>;

std::vector<StateLink> linksOf(const Behaviour& behaviour)
{
    std::vector<StateLink> links;
    for (std::size_t from = 0; from < behaviour.states.size(); ++from) {
        for (const Transition& transition : behaviour.states[from].transitions)
            links.emplace_back(from, indexOfState(behaviour, transition.go).value_or(from));
    }
    std::ranges::sort(links);
    links.erase(std::ranges::unique(links).begin(), links.end());
    return links;
}

std::size_t crossingsOf(const std::vector<StateLink>& links, const std::vector<std::size_t>& seats)
{
    std::size_t crossings = 0;
    for (const auto& [a, b] : links) {
        const auto [low, high] = std::minmax(seats[a], seats[b]);
        for (const auto& [c, d] : links) {
            const auto [otherLow, otherHigh] = std::minmax(seats[c], seats[d]);
            crossings += low < otherLow && otherLow < high && high < otherHigh ? 1 : 0;
        }
    }
    return crossings;
}

/// Each state's seat round the ring. Pairs change seats for as long as that uncrosses arrows.
std::vector<std::size_t> ringSeats(const Behaviour& behaviour)
{
    constexpr std::size_t mostUntangled = 12;
    std::vector<std::size_t> seats(behaviour.states.size());
    std::iota(seats.begin(), seats.end(), 0);
    if (seats.size() > mostUntangled)
        return seats;

    const std::vector<StateLink> links = linksOf(behaviour);
    std::size_t fewest = crossingsOf(links, seats);
    for (std::size_t before = fewest + 1; fewest < before;) {
        before = fewest;
        for (std::size_t a = 1; a < seats.size(); ++a) {
            for (std::size_t b = a + 1; b < seats.size(); ++b) {
                std::swap(seats[a], seats[b]);
                if (const std::size_t crossings = crossingsOf(links, seats); crossings < fewest)
                    fewest = crossings;
                else
                    std::swap(seats[a], seats[b]);
            }
        }
    }
    return seats;
}

/// On a ring, no arrow passes through a third state. The starting state is at the upper left.
std::vector<Vec2> ringPlaces(const Behaviour& behaviour)
{
    const auto count = static_cast<double>(behaviour.states.size());
    // The ring has about the pane's shape, so that fitting it shrinks the text least.
    const Vec2 radii{std::max(std::clamp(42 * count, 170.0, 210.0), 37 * count),
                     std::max(std::clamp(36 * count, 100.0, 190.0), 27 * count)};
    const double firstAngle = count == 5 ? -162 : -90 - 180 / count;
    std::vector<Vec2> places;
    for (const std::size_t seat : ringSeats(behaviour)) {
        const Vec2 direction = directionOf(firstAngle + 360 * static_cast<double>(seat) / count);
        places.push_back(snappedNode({direction.x * radii.x, direction.y * radii.y}));
    }
    return places;
}

Vec2 placeBeneath(const std::vector<Vec2>& places)
{
    const Rect taken = Rect::around(places);
    return {taken.x, taken.bottom() + stateSpacing.y};
}

} // namespace

std::vector<Vec2> statePlaces(const Behaviour& behaviour)
{
    std::vector<Vec2> pinned;
    for (const State& state : behaviour.states) {
        if (state.node)
            pinned.push_back(*state.node);
    }
    if (pinned.empty())
        return ringPlaces(behaviour);

    std::vector<Vec2> places;
    Vec2 next = placeBeneath(pinned);
    for (const State& state : behaviour.states) {
        places.push_back(state.node.value_or(snappedNode(next)));
        next.x += state.node ? 0 : stateSpacing.x;
    }
    return places;
}

void pinStates(Behaviour& behaviour)
{
    const std::vector<Vec2> places = statePlaces(behaviour);
    for (std::size_t i = 0; i < places.size(); ++i)
        behaviour.states[i].node = places[i];
}

Vec2 placeForNewState(const Behaviour& behaviour)
{
    return snappedNode(placeBeneath(statePlaces(behaviour)));
}

Vec2 snappedNode(Vec2 place)
{
    constexpr double grid = 10;
    // Adding zero turns -0 into 0.
    const auto snap = [](double value) {
        return std::clamp(std::round(value / grid) * grid, -limits::coordinate, limits::coordinate) + 0.0;
    };
    return {snap(place.x), snap(place.y)};
}

} // namespace patrol::ui
