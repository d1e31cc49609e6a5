#pragma once

#include "core/perception/darkness.h"
#include "core/report/data/packing.h"
#include "core/simulation/world.h"

#include <array>
#include <map>
#include <unordered_map>

namespace patrol {

/// Traces what the page draws but cannot work out: senses, light and darkness, as walls and doors cut them.
/// Guards repeat themselves, so each shape is traced once and kept once, for all of a page's runs.
class OutlineRecorder {
public:
    using ShapeNumber = std::int64_t; ///< 0 is the empty shape.

    OutlineRecorder(const Stage& stage, const PageSpace& space);

    /// The number of the world's `Scene`: its doors, lights and items. The shapes below are traced in that scene.
    std::int64_t enterScene(const World& world);

    // Each of these is relative to the guard, so that it is the same anywhere in the open.
    ShapeNumber sight(const Sensor& sensor);
    ShapeNumber nearSight(const Sensor& sensor);
    ShapeNumber hearing(const Sensor& sensor);

    /// About how much text it holds.
    std::size_t bytes() const { return m_bytes; }
    Json takeShapes();
    Json takeScenes() { return std::move(m_scenes); }

private:
    enum class Sense : std::uint8_t { Sight, NearSight, Hearing };
    using SenseKey = std::array<std::int64_t, 8>;

    template <typename Trace>
    ShapeNumber traceOnce(Sense sense, const ViewCone& cone, double variant, const Trace& trace);
    ShapeNumber keep(std::string shape);
    void adopt(const Fixtures& fixtures);

    const Environment& m_environment;
    const PageSpace& m_space;
    Level m_lighting; ///< Only the zones and lights, with none hidden.

    Fixtures m_fixtures;
    std::optional<Darkness> m_darkness;
    std::int64_t m_fixturesNumber = 0;
    std::map<std::pair<std::vector<bool>, std::vector<bool>>, std::int64_t> m_fixturesNumbers;
    std::map<std::pair<std::int64_t, std::string>, std::int64_t> m_sceneNumbers;
    Json::Array m_scenes;

    std::map<SenseKey, ShapeNumber> m_traced;
    std::unordered_map<std::string, ShapeNumber> m_shapes{{"", 0}};
    std::size_t m_bytes = 0;
};

} // namespace patrol
