#pragma once

#include "core/analysis/exposure/shape_raster.h"
#include "core/perception/environment.h"

#include <memory>
#include <optional>

namespace patrol {

/// Finds the samples that a sense reaches among walls and doors, as Environment does for one place. Each is widened by
/// a clearance. The stage must outlive it.
class SenseRaster {
public:
    SenseRaster(const Stage& stage, const CellGrid& grid, double clearance, double playerRadius,
                const AnalysisCache& cache);

    void setDoors(const OpenDoors& open);

    /// With `body`, also where either edge of the player is in the cone.
    void fillCone(const ViewCone& cone, bool body, CellBits& bits);
    void fillNear(Vec2 eye, double range, CellBits& bits);
    void fillEarshot(const Sensor& sensor, CellBits& bits);
    /// Through anything.
    void fillDisc(Vec2 centre, double radius, CellBits& bits) const;
    /// Not through walls, and with no clearance added.
    void fillTouch(Vec2 centre, double distance, CellBits& bits) const;

private:
    void fillView(const ViewCone& cone, Blocks blocked, double sideways, CellBits& bits);
    void testEachSample(const ViewCone& cone, Blocks blocked, double sideways, CellBits& bits) const;
    ViewTracer& tracer(Blocks blocked);

    const Stage& m_stage;
    AnalysisCache m_cache;
    CellGrid m_grid;
    double m_clearance;
    double m_playerRadius;
    ShapeRaster m_raster;
    OpenDoors m_open;
    std::optional<ViewTracer> m_sightTracer;
    std::optional<ViewTracer> m_barrierTracer;
    std::shared_ptr<const LeakGuard> m_leakGuard;
    std::vector<ViewCone> m_soundSources;
};

} // namespace patrol
