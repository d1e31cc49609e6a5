#include "core/simulation/tick_input.h"

#include "core/base/limits.h"
#include "core/model/level.h"

#include <cmath>
#include <stdexcept>
#include <string>

namespace patrol {

namespace {

[[noreturn]] void refuseNumber(const std::string& what, double least)
{
    throw std::invalid_argument(what + " must be a number from " + std::to_string(std::llround(least)) + " to " +
                                std::to_string(std::llround(limits::coordinate)) + ".");
}

} // namespace

void requireValidPoint(Vec2 point, const char* what)
{
    if (!(std::abs(point.x) <= limits::coordinate && std::abs(point.y) <= limits::coordinate))
        refuseNumber(std::string("Each coordinate of ") + what, -limits::coordinate);
}

void requireValid(const GameNoise& noise)
{
    requireValidPoint(noise.place, "a noise's place");
    if (!(0 <= noise.range && noise.range <= limits::coordinate))
        refuseNumber("A noise's range", 0);
}

void requireValid(const TickInput& input, const Level& level)
{
    if (input.direction)
        requireValidPoint(*input.direction, "the player's direction");
    if (input.move)
        requireValidPoint(input.move->place, "the player's place");
    for (const Vec2 target : input.throws)
        requireValidPoint(target, "a throw's target");
    for (const GameNoise& noise : input.noises)
        requireValid(noise);
    for (const std::uint32_t item : input.takes) {
        if (item >= level.items.size())
            throw std::invalid_argument("There is no item with the index " + std::to_string(item) + ".");
    }
}

} // namespace patrol
