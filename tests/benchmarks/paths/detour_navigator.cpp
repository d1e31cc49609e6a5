#include "tests/benchmarks/paths/detour_navigator.h"

#include <DetourCommon.h>
#include <DetourNavMeshBuilder.h>
#include <DetourNavMeshQuery.h>
#include <Recast.h>

#include <algorithm>
#include <array>
#include <stdexcept>

namespace patrol::bench {

namespace {

constexpr int walkerVoxelsHigh = 2;
constexpr int mostPathPolygons = 4096;

using Point3 = std::array<float, 3>;

Point3 onGround(double x, double y)
{
    return {static_cast<float>(x), 0, static_cast<float>(y)};
}

void mustSucceed(bool succeeded)
{
    if (!succeeded)
        throw std::runtime_error("Recast could not build a mesh for this map");
}

/// Straight into the heightfield, which spares Recast the rasterising of triangles.
void addFloor(rcContext& context, rcHeightfield& field, const TileMap& map, int voxelsPerTile)
{
    for (int y = 0; y < field.height; ++y) {
        for (int x = 0; x < field.width; ++x) {
            if (map.isFloor(x / voxelsPerTile, y / voxelsPerTile))
                mustSucceed(rcAddSpan(&context, field, x, y, 0, 1, RC_WALKABLE_AREA, 1));
        }
    }
}

/// Recast's usual steps, less the filters and the detail mesh, which a flat floor does not need.
auto polygonMeshOf(const TileMap& map, double radius)
{
    const int voxelsPerTile = radius > 0 ? 3 : 1;
    const Point3 least{0, -1, 0};
    const Point3 greatest{static_cast<float>(map.width), 8, static_cast<float>(map.height)};
    rcContext context(false);
    const std::unique_ptr<rcHeightfield, void (*)(rcHeightfield*)> field(rcAllocHeightfield(), rcFreeHeightField);
    mustSucceed(rcCreateHeightfield(&context, *field, map.width * voxelsPerTile, map.height * voxelsPerTile,
                                    least.data(), greatest.data(), 1.0F / static_cast<float>(voxelsPerTile), 1));
    addFloor(context, *field, map, voxelsPerTile);

    const std::unique_ptr<rcCompactHeightfield, void (*)(rcCompactHeightfield*)> compact(rcAllocCompactHeightfield(),
                                                                                         rcFreeCompactHeightfield);
    mustSucceed(rcBuildCompactHeightfield(&context, walkerVoxelsHigh, 1, *field, *compact));
    if (radius > 0)
        mustSucceed(rcErodeWalkableArea(&context, 1, *compact));
    mustSucceed(rcBuildDistanceField(&context, *compact) && rcBuildRegions(&context, *compact, 0, 0, 400));

    // Within these errors, in voxels, doors one tile wide stay open.
    const float outlineError = radius > 0 ? 0.9F : 0.5F;
    const std::unique_ptr<rcContourSet, void (*)(rcContourSet*)> contours(rcAllocContourSet(), rcFreeContourSet);
    mustSucceed(rcBuildContours(&context, *compact, outlineError, 0, *contours));
    std::unique_ptr<rcPolyMesh, void (*)(rcPolyMesh*)> mesh(rcAllocPolyMesh(), rcFreePolyMesh);
    mustSucceed(rcBuildPolyMesh(&context, *contours, DT_VERTS_PER_POLYGON, *mesh));
    return mesh;
}

} // namespace

struct DetourNavigator::Data {
    dtNavMesh mesh;
    dtNavMeshQuery query;
    dtQueryFilter filter;
    std::array<dtPolyRef, mostPathPolygons> corridor{};
    std::array<Point3, mostPathPolygons> corners{};
};

DetourNavigator::DetourNavigator(const TileMap& map, double radius) : m_data(std::make_unique<Data>())
{
    const auto polygons = polygonMeshOf(map, radius);
    std::fill_n(polygons->flags, polygons->npolys, 1);
    dtNavMeshCreateParams parameters{};
    parameters.verts = polygons->verts;
    parameters.vertCount = polygons->nverts;
    parameters.polys = polygons->polys;
    parameters.polyAreas = polygons->areas;
    parameters.polyFlags = polygons->flags;
    parameters.polyCount = polygons->npolys;
    parameters.nvp = polygons->nvp;
    parameters.walkableHeight = walkerVoxelsHigh;
    parameters.walkableClimb = 1;
    parameters.cs = polygons->cs;
    parameters.ch = polygons->ch;
    parameters.buildBvTree = true;
    dtVcopy(parameters.bmin, polygons->bmin);
    dtVcopy(parameters.bmax, polygons->bmax);

    constexpr int mostSearchNodes = 65535;
    unsigned char* bytes = nullptr;
    int size = 0;
    mustSucceed(dtCreateNavMeshData(&parameters, &bytes, &size));
    mustSucceed(dtStatusSucceed(m_data->mesh.init(bytes, size, DT_TILE_FREE_DATA)));
    mustSucceed(dtStatusSucceed(m_data->query.init(&m_data->mesh, mostSearchNodes)));
}

DetourNavigator::~DetourNavigator() = default;

std::optional<double> DetourNavigator::pathLength(const Segment& trip)
{
    auto& [mesh, query, filter, corridor, corners] = *m_data;
    const Point3 reach{0.5F, 2, 0.5F};
    Point3 from{};
    Point3 to{};
    dtPolyRef first = 0;
    dtPolyRef last = 0;
    query.findNearestPoly(onGround(trip.from.x, trip.from.y).data(), reach.data(), &filter, &first, from.data());
    query.findNearestPoly(onGround(trip.to.x, trip.to.y).data(), reach.data(), &filter, &last, to.data());

    int polygons = 0;
    if (query.findPath(first, last, from.data(), to.data(), &filter, corridor.data(), &polygons, mostPathPolygons) !=
        DT_SUCCESS)
        return std::nullopt;
    int count = 0;
    query.findStraightPath(from.data(), to.data(), corridor.data(), polygons, corners[0].data(), nullptr, nullptr,
                           &count, mostPathPolygons);
    double length = 0;
    for (std::size_t i = 1; i < static_cast<std::size_t>(count); ++i)
        length += dtVdist2D(corners[i - 1].data(), corners[i].data());
    return length;
}

} // namespace patrol::bench
