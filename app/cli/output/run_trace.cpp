#include "app/cli/output/run_trace.h"

#include "core/formats/files/csv.h"
#include "core/geometry/angle.h"

#include <fmt/core.h>

#include <iterator>

namespace patrol::cli {

RunTrace::RunTrace(const std::filesystem::path& file) : m_file(file)
{
    m_file.write("tick,name,x,y,heading,state\n");
}

void RunTrace::add(const World& world)
{
    m_rows.clear();
    if (const auto player = world.player())
        addRow(world.tick(), playerName, player->position, player->facing, {});
    for (std::size_t index = 0; index < world.guardCount(); ++index) {
        const GuardView guard = world.guard(index);
        addRow(world.tick(), guard.name, guard.position, guard.cone.facing, guard.behaviour->states[guard.state].name);
    }
    for (std::size_t index = 0; index < world.vehicleCount(); ++index) {
        const VehicleView vehicle = world.vehicle(index);
        addRow(world.tick(), world.stage().level().vehicles[index].name, vehicle.position, vehicle.facing, {});
    }
    m_file.write(m_rows);
}

void RunTrace::finish()
{
    m_file.commit();
}

void RunTrace::addRow(Tick tick, std::string_view name, Vec2 place, Vec2 facing, std::string_view state)
{
    fmt::format_to(std::back_inserter(m_rows), "{},{},{},{},{},{}\n", tick, csvText(name), place.x, place.y,
                   angleOf(facing), csvText(state));
}

} // namespace patrol::cli
