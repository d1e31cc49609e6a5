// The same patrol in DetourCrowd, on a navigation mesh of one square and with every optional feature off.
// It still keeps a corridor for each agent and pushes overlapping agents apart, which the product does not do.
#include "tests/benchmarks/simulation/measures.h"
#include "tests/benchmarks/support/crowds.h"

#include <DetourCrowd.h>
#include <DetourNavMeshBuilder.h>

#include <array>
#include <stdexcept>

namespace patrol::bench {

namespace {

class DetourPatrol {
public:
    explicit DetourPatrol(Level level) : m_level(std::move(level)), m_targets(m_level.guards.size(), 0)
    {
        buildFloor(static_cast<unsigned short>(m_level.bounds.width));
        const Behaviour& rules = m_level.behaviours.front();
        if (!m_crowd.init(static_cast<int>(m_targets.size()), static_cast<float>(rules.radius), &m_mesh))
            throw std::runtime_error("DetourCrowd did not start");
        for (std::size_t index = 0; index < m_targets.size(); ++index) {
            dtCrowdAgentParams agent{};
            agent.radius = static_cast<float>(rules.radius);
            agent.height = 1;
            agent.maxAcceleration = static_cast<float>(rules.motion.maxForce);
            agent.maxSpeed = static_cast<float>(m_level.guards[index].speed);
            agent.collisionQueryRange = agent.radius;
            m_crowd.addAgent(onFloor(targetOf(index)).data(), &agent);
        }
    }

    /// Returns how many are near the player.
    int step()
    {
        const Behaviour& rules = m_level.behaviours.front();
        int near = 0;
        for (std::size_t index = 0; index < m_targets.size(); ++index) {
            const dtCrowdAgent* agent = m_crowd.getAgent(static_cast<int>(index));
            const Vec2 place{agent->npos[0], agent->npos[2]};
            near += distance(place, m_level.player->position) <= rules.sight.range ? 1 : 0;
            if (distance(place, targetOf(index)) < rules.reach) {
                m_targets[index] = (m_targets[index] + 1) % 4;
                m_crowd.requestMoveTarget(static_cast<int>(index), agent->corridor.getFirstPoly(),
                                          onFloor(targetOf(index)).data());
            }
        }
        m_crowd.update(1.0F / 60, nullptr);
        return near;
    }

    double meanSpeed()
    {
        double total = 0;
        for (int index = 0; index < m_crowd.getAgentCount(); ++index)
            total += length({m_crowd.getAgent(index)->vel[0], m_crowd.getAgent(index)->vel[2]});
        return total / m_crowd.getAgentCount();
    }

private:
    static std::array<float, 3> onFloor(Vec2 place)
    {
        return {static_cast<float>(place.x), 0, static_cast<float>(place.y)};
    }
    Vec2 targetOf(std::size_t index) const { return m_level.routes[index].points[m_targets[index]].at; }

    void buildFloor(unsigned short side)
    {
        constexpr unsigned short border = 0x800f;
        const std::array<unsigned short, 12> corners{0, 0, 0, 0, 0, side, side, 0, side, side, 0, 0};
        const std::array<unsigned short, 8> polygon{0, 1, 2, 3, border, border, border, border};
        const unsigned short flags = 1;
        const unsigned char area = 0;
        dtNavMeshCreateParams floor{};
        floor.verts = corners.data();
        floor.vertCount = floor.nvp = 4;
        floor.polys = polygon.data();
        floor.polyFlags = &flags;
        floor.polyAreas = &area;
        floor.polyCount = 1;
        floor.bmax[0] = floor.bmax[2] = side;
        floor.bmax[1] = floor.walkableHeight = floor.cs = floor.ch = 1;
        unsigned char* data = nullptr;
        int size = 0;
        if (!dtCreateNavMeshData(&floor, &data, &size) || dtStatusFailed(m_mesh.init(data, size, DT_TILE_FREE_DATA)))
            throw std::runtime_error("Detour did not take the floor");
    }

    Level m_level;
    std::vector<std::size_t> m_targets;
    dtNavMesh m_mesh;
    dtCrowd m_crowd;
};

void patrolDetourCrowd(benchmark::State& state)
{
    DetourPatrol patrol(patrolCrowd(crowdSize));
    for (int tick = 0; tick < warmUpTicks; ++tick)
        patrol.step();
    for ([[maybe_unused]] auto pass : state)
        benchmark::DoNotOptimize(patrol.step());
    countAgentSteps(state, crowdSize);
    state.counters["meanSpeed"] = patrol.meanSpeed(); // About 10 shows that they really walk.
}
BENCHMARK(patrolDetourCrowd)->Name("patrol/DetourCrowd")->Iterations(60)->Unit(benchmark::kMicrosecond);

} // namespace

} // namespace patrol::bench
