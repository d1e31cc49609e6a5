#include "tests/benchmarks/paths/tile_map.h"

#include "core/base/random.h"

#include <fmt/core.h>

namespace patrol::bench {

namespace {

TileMap openMap(int side)
{
    return {side, side, std::string(static_cast<std::size_t>(side * side), '.')};
}

TileMap smoothed(const TileMap& map)
{
    TileMap result = map;
    for (int y = 0; y < map.height; ++y) {
        for (int x = 0; x < map.width; ++x) {
            int floorAround = 0;
            for (int neighbour = 0; neighbour < 9; ++neighbour)
                floorAround += map.isFloor(x + neighbour % 3 - 1, y + neighbour / 3 - 1) ? 1 : 0;
            result.at(x, y) = floorAround >= 5 ? '.' : '@';
        }
    }
    return result;
}

} // namespace

std::string TileMap::text() const
{
    std::string text = fmt::format("type octile\nheight {}\nwidth {}\nmap\n", height, width);
    const auto rowLength = static_cast<std::size_t>(width);
    for (std::size_t start = 0; start < tiles.size(); start += rowLength)
        text += tiles.substr(start, rowLength) + '\n';
    return text;
}

TileMap roomsMap(int side)
{
    constexpr int pitch = 16;
    Random random(1, "rooms");
    TileMap map = openMap(side);
    for (int y = 0; y < side; y += pitch) {
        for (int x = 0; x < side; x += pitch) {
            for (int along = 0; along < pitch; ++along)
                map.at(x + along, y) = map.at(x, y + along) = '@';
            if (y > 0 && random.integer(0, 4) > 0)
                map.at(x + random.integer(1, pitch - 1), y) = '.';
            if (x > 0 && random.integer(0, 4) > 0)
                map.at(x, y + random.integer(1, pitch - 1)) = '.';
        }
    }
    return map;
}

TileMap cavesMap(int side)
{
    Random random(1, "caves");
    TileMap map = openMap(side);
    for (char& tile : map.tiles)
        tile = random.between(0, 1) < 0.45 ? '@' : '.';
    for (int pass = 0; pass < 6; ++pass)
        map = smoothed(map);
    return map;
}

std::vector<Segment> randomTrips(const TileMap& map, std::size_t count)
{
    Random random(1, "trips");
    const auto floorTile = [&] {
        for (;;) {
            const int x = random.integer(0, map.width - 1);
            const int y = random.integer(0, map.height - 1);
            if (map.isFloor(x, y))
                return Vec2{x + 0.5, y + 0.5};
        }
    };
    std::vector<Segment> trips(count);
    for (Segment& trip : trips)
        trip = {floorTile(), floorTile()};
    return trips;
}

} // namespace patrol::bench
