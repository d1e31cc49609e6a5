#pragma once

#include "core/analysis/analysis_cache.h"
#include "core/navigation/search/beam.h"
#include "core/perception/vision.h"
#include "core/simulation/stage.h"
#include "core/terrain/door_index.h"

#include <memory>
#include <optional>
#include <vector>

namespace patrol {

/// The open space between the walls that block sight, or only those that block both, as convex cells. A view is traced
/// from cell to cell, so that it costs in step with what is seen, and not with what is in range.
class SightMesh {
public:
    SightMesh(const Stage& stage, Blocks blocked);

    std::size_t footprint() const;

private:
    friend class ViewTracer;

    double m_grain;
    Triangulation m_triangulation;
    NavMesh m_mesh;
    std::vector<bool> m_stopsWalkers; ///< For each edge along a wall.
};

/// A corner of a view's outline, and the side that ends there.
struct OutlineCorner {
    Vec2 at;
    /// The side is a shadow's edge, a side of the cone, or a wall that can be walked through: the player could step
    /// across it into view.
    bool isOpen = false;
};

/// The part of a segment that is within the cone's range.
std::optional<Segment> partInRange(const Segment& segment, const ViewCone& cone);

/// Traces views one after another. It is quickest when each is near the last.
class ViewTracer {
public:
    /// `blocked` is Blocks::Sight, or Blocks::Both for what near sight and sound meet.
    ViewTracer(const Stage& stage, const AnalysisCache& cache, Blocks blocked = Blocks::Sight);

    /// Views are cut by the shut doors from now on. Until then, all count as open.
    void setDoors(const OpenDoors& open);

    /// A polygon that, within the cone's range, holds what the cone covers. It is empty for an eye on or in a wall.
    /// It holds until the next call.
    const std::vector<OutlineCorner>& trace(const ViewCone& cone);

private:
    /// Part of an edge that is in view. `entry` is the edge itself.
    using Piece = Beam;

    struct ShutEdge {
        Segment edge;
        bool stopsWalkers = true;
    };

    void cutIntoWedges(double angle);
    bool findEye(Vec2 eye);
    bool cellHoldsEye() const;
    void traceWedge(Vec2 low, Vec2 high);
    void addPieces(const Beam& beam, MeshIndex firstEdge, MeshIndex endEdge);
    void addPiece(const Piece& piece);
    void addSide(const Segment& side, bool isOpen, std::span<const ShutEdge> doors);

    std::shared_ptr<const SightMesh> m_sight;
    std::span<const Door> m_doors;
    Blocks m_blocked;
    std::vector<ShutEdge> m_shutEdges;
    std::vector<ShutEdge> m_shutInRange;
    double m_angle = -1;
    std::vector<Vec2> m_wedgeSides; ///< As turns from the facing.
    MeshIndex m_lastEdge = 0;
    MeshIndex m_cell = noIndex;
    Vec2 m_eye; ///< In grains, like the range.
    double m_range = 0;
    std::vector<Piece> m_pending;
    std::vector<OutlineCorner> m_outline;
};

} // namespace patrol
