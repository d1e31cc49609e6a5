#pragma once

#include "core/analysis/exposure/shape_raster.h"
#include "core/analysis/tracks/track.h"

#include <memory>
#include <optional>

namespace patrol {

/// What counts as being exposed to a guard.
struct Threat {
    enum class Kind : std::uint8_t {
        Sight,
        SightOrTouch, ///< What gives a player away however quiet it is.
        Hearing,      ///< What gives a running player away as well.
    };

    Kind kind = Kind::Sight;
    double playerRadius = 0;
    double clearance = 0; ///< A sample is exposed if a place this near to it is.

    bool operator==(const Threat&) const = default;
};

/// Finds the samples of a grid that are exposed to one pose. The stage must outlive it.
class PosePainter {
public:
    PosePainter(const Stage& stage, const CellGrid& grid, const Threat& threat, const AnalysisCache& cache);

    /// Whether any sample can ever be exposed to the guard.
    bool mayPaint(const Track& track) const;
    void paint(const Track& track, const Pose& pose, CellBits& bits);

private:
    void paintSight(const ViewCone& cone, CellBits& bits);
    void testEachSample(const ViewCone& cone, CellBits& bits) const;
    double touchDistance(double guardRadius) const;

    const Stage& m_stage;
    CellGrid m_grid;
    Threat m_threat;
    ShapeRaster m_raster;
    std::optional<ViewTracer> m_tracer;
    std::shared_ptr<const LeakGuard> m_leakGuard;
};

} // namespace patrol
