// The least that the same work can cost: plain arrays and scalar arithmetic, with no states, walls or events.
#include "tests/benchmarks/simulation/measures.h"
#include "tests/benchmarks/support/crowds.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace patrol::bench {

namespace {

class BarePatrol {
public:
    explicit BarePatrol(const Level& level) : m_player(level.player->position), m_rules(level.behaviours.front())
    {
        for (std::size_t index = 0; index < level.guards.size(); ++index) {
            const auto& points = level.routes[index].points;
            m_corners.push_back({points[0].at, points[1].at, points[2].at, points[3].at});
            m_positions.push_back(points[0].at);
            m_speeds.push_back(level.guards[index].speed);
        }
        m_velocities.resize(m_positions.size());
        m_targets.resize(m_positions.size(), 1);
    }

    /// Returns how many are near the player.
    int step()
    {
        constexpr double dt = 1.0 / 60;
        const double mostChange = m_rules.motion.maxForce * dt;
        const double reach = m_rules.reach;
        const double range = m_rules.sight.range;
        int near = 0;
        for (std::size_t index = 0; index < m_positions.size(); ++index) {
            Vec2& position = m_positions[index];
            Vec2& velocity = m_velocities[index];
            const Vec2 toTarget = m_corners[index][m_targets[index]] - position;
            const double gap = length(toTarget);
            if (gap < reach)
                m_targets[index] = (m_targets[index] + 1) % 4;
            const Vec2 desired = gap > 0 ? toTarget * (m_speeds[index] / gap) : Vec2{};
            // It lies between the old velocity and the desired one, so it needs no cutting to the top speed.
            velocity += truncated(desired - velocity, mostChange);
            position += velocity * dt;
            near += distanceSquared(position, m_player) <= range * range ? 1 : 0;
        }
        return near;
    }

private:
    Vec2 m_player;
    Behaviour m_rules;
    std::vector<std::array<Vec2, 4>> m_corners;
    std::vector<Vec2> m_positions;
    std::vector<Vec2> m_velocities;
    std::vector<double> m_speeds;
    std::vector<unsigned> m_targets;
};

class BareFlock {
public:
    explicit BareFlock(const Level& level)
        : m_side(level.bounds.width), m_cells(static_cast<std::size_t>(m_side / flockRadius) + 1),
          m_rules(level.vehicles.front())
    {
        for (const Vehicle& vehicle : level.vehicles)
            m_birds.push_back({vehicle.position, vehicle.velocity});
        m_sorted.resize(m_birds.size());
    }

    void step()
    {
        constexpr double dt = 1.0 / 60;
        sortIntoCells();
        for (Bird& bird : m_birds) {
            const Vec2 change = truncated(wantedChange(bird), m_rules.maxForce * dt);
            bird.velocity = truncated(bird.velocity + change, m_rules.maxSpeed);
            const Vec2 next = bird.position + bird.velocity * dt;
            bird.position = {wrap(next.x), wrap(next.y)};
        }
    }

private:
    struct Bird {
        Vec2 position;
        Vec2 velocity;
    };

    double wrap(double value) const { return value < 0 ? m_side : (value > m_side ? 0 : value); }
    static std::size_t lane(double value) { return static_cast<unsigned>(value * (1 / flockRadius)); }
    std::size_t cellOf(const Bird& bird) const { return lane(bird.position.y) * m_cells + lane(bird.position.x); }

    void sortIntoCells()
    {
        m_starts.assign(m_cells * m_cells + 1, 0);
        for (const Bird& bird : m_birds)
            ++m_starts[cellOf(bird)];
        std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
        for (const Bird& bird : m_birds)
            m_sorted[--m_starts[cellOf(bird)]] = bird;
    }

    Vec2 wantedChange(const Bird& bird) const
    {
        const std::size_t x = lane(bird.position.x);
        const std::size_t y = lane(bird.position.y);
        Vec2 apart;
        Vec2 along;
        Vec2 together;
        for (std::size_t row = y > 0 ? y - 1 : 0; row < std::min(y + 2, m_cells); ++row) {
            const unsigned end = m_starts[row * m_cells + std::min(x + 2, m_cells)];
            for (unsigned other = m_starts[row * m_cells + (x > 0 ? x - 1 : 0)]; other < end; ++other) {
                const Vec2 offset = m_sorted[other].position - bird.position;
                const double squared = lengthSquared(offset);
                if (squared < flockRadius * flockRadius && squared > 0) {
                    apart -= offset / squared;
                    along += m_sorted[other].velocity;
                    together += offset;
                }
            }
        }
        const auto entry = [&](Vec2 sum) { return normalised(sum) * m_rules.maxSpeed - bird.velocity; };
        return together == Vec2{} ? Vec2{} : entry(apart) * m_rules.steering[0].weight + entry(along) + entry(together);
    }

    double m_side;
    std::size_t m_cells;
    Vehicle m_rules;
    std::vector<Bird> m_birds;
    std::vector<Bird> m_sorted;
    std::vector<unsigned> m_starts;
};

void patrolBare(benchmark::State& state)
{
    BarePatrol patrol(patrolCrowd(crowdSize));
    for (int tick = 0; tick < warmUpTicks; ++tick)
        patrol.step();
    for ([[maybe_unused]] auto pass : state)
        benchmark::DoNotOptimize(patrol.step());
    countAgentSteps(state, crowdSize);
}
BENCHMARK(patrolBare)->Name("patrol/bare")->Unit(benchmark::kMicrosecond);

void flockBare(benchmark::State& state)
{
    BareFlock flock(flockCrowd(crowdSize));
    for ([[maybe_unused]] auto pass : state) {
        flock.step();
        benchmark::DoNotOptimize(flock);
    }
    countAgentSteps(state, crowdSize);
}
BENCHMARK(flockBare)->Name("flock/bare")->Iterations(flockTicks)->Unit(benchmark::kMicrosecond);

} // namespace

} // namespace patrol::bench
