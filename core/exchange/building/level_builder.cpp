#include "core/exchange/building/level_builder.h"

#include "core/base/limits.h"
#include "core/exchange/building/level_finish.h"
#include "core/exchange/building/own_settings.h"
#include "core/exchange/building/patrols.h"
#include "core/exchange/building/route_mentions.h"
#include "core/exchange/building/tile_walls.h"
#include "core/exchange/roles/role_assignment.h"
#include "core/formats/files/files.h"
#include "core/formats/json/document_check.h"
#include "core/model/name_pool.h"

#include <algorithm>
#include <deque>
#include <iterator>

namespace patrol {

namespace {

constexpr double importedPlayerSpeed = 4;

/// None stands for the whole cell.
std::span<const Shape> wallShapesOf(const MapTile& tile, const Verdict& verdict)
{
    if (verdict.usesShapes)
        return tile.collision;
    return tile.overhang ? std::span(&*tile.overhang, 1) : std::span<const Shape>();
}

class LevelBuilder {
public:
    LevelBuilder(const ForeignMap& map, const ImportOptions& options)
        : m_map(map), m_options(options), m_roles(map, options), m_result{.warnings = map.warnings},
          m_remarks{toUtf8(map.file), m_result.warnings}, m_tileWalls(m_remarks.file),
          m_superseding(supersedingPatrolsOf(map))
    {
        if (m_superseding != nullptr && m_roles.roleOf({LabelKind::Layer, m_superseding->name}) == Role::Ignore)
            m_superseding = nullptr;
    }

    ImportedLevel build()
    {
        Level& level = m_result.level;
        level.name = m_map.name;
        level.bounds = m_map.extent;
        for (const std::string& pattern : m_roles.idlePatterns())
            warn(localise("No layer, class, object or property is called \"{0}\".", pattern));

        listenToGuards();
        for (std::size_t layer = 0; layer < m_map.layers.size(); ++layer) {
            castTiles(layer);
            for (const MapObject& object : m_map.layers[layer].objects)
                castObject(m_map.layers[layer], object, m_roles.ofObject(layer, object));
        }
        if (m_hasSkippedOldPatrols) {
            warn(localise("The layer \"{0}\" stands in for the map's other routes and guards, which were skipped.",
                          m_superseding->name));
        }
        std::ranges::move(m_tileWalls.take(), std::back_inserter(level.walls));
        placePlayerAndGoal();
        restoreOwnBehaviours(m_result, m_map);
        addPatrols(level, m_patrols, m_remarks);
        finish();
        return std::move(m_result);
    }

private:
    struct Candidate {
        AssignedObject source;
        Verdict verdict;
    };

    void warn(std::string cause) { m_result.warnings.push_back({m_remarks.file, {}, std::move(cause)}); }

    RoleCount& roleCount(Role role, const Label& label)
    {
        return m_tallies.try_emplace({role, label}, RoleCount{label, role}).first->second;
    }

    void listenToGuards()
    {
        if (m_options.patterns.contains(Role::Route))
            return;
        for (std::size_t layer = 0; layer < m_map.layers.size(); ++layer) {
            for (const MapObject& object : m_map.layers[layer].objects) {
                if (!object.isLine() && m_roles.ofObject(layer, object).role == Role::Guard)
                    m_mentions.add(object);
            }
        }
    }

    /// A line that a guard points at is its route, though nothing calls it one or it lies among the guards.
    bool isMentionedRoute(const MapObject& object, const Verdict& verdict) const
    {
        if (!object.isLine())
            return false;
        if (verdict.isUnlabelled)
            return m_mentions.pointsAt(object) || m_mentions.sharesNameWith(object);
        return verdict.role == Role::Guard && verdict.by.kind == LabelKind::Layer && !object.path &&
               m_mentions.pointsAt(object);
    }

    void castTiles(std::size_t index)
    {
        const MapLayer& layer = m_map.layers[index];
        std::map<std::size_t, Verdict> verdicts;
        for (const auto& [tile, count] : tileCountsOf(layer)) {
            const Verdict& verdict = verdicts[tile] = m_roles.ofTile(index, m_map.tiles[tile]);
            if (isWall(verdict.role) || verdict.role == Role::Ignore)
                roleCount(verdict.role, verdict.by).tiles += count;
        }
        for (const TileBlock& block : layer.blocks) {
            forEachRun(block, [&](const CellRun& run, std::size_t tile) {
                const Verdict& verdict = verdicts[tile];
                if (isWall(verdict.role))
                    m_tileWalls.add(layer.grid, run, verdict.role, wallShapesOf(m_map.tiles[tile], verdict));
                else if (verdict.role != Role::Ignore)
                    castCellsAsObjects(layer, run, verdict);
            });
        }
    }

    /// Some maps place their guards and player as tiles.
    void castCellsAsObjects(const MapLayer& layer, const CellRun& run, const Verdict& verdict)
    {
        if (m_cellObjects.size() + run.length() > limits::agents)
            throw FileError({m_remarks.file, {}, tooManyAgents()});
        for (int x = run.first; x < run.end; ++x) {
            MapObject& object = m_cellObjects.emplace_back();
            object.shape.points = {layer.grid.inCell(x, run.y, {0.5, 0.5})};
            castObject(layer, object, verdict);
        }
    }

    void castObject(const MapLayer& layer, const MapObject& object, const Verdict& verdict)
    {
        const AssignedObject source{&object, &layer, !own::kindOf(layer.properties).empty()};
        Role role = isMentionedRoute(object, verdict) ? Role::Route : verdict.role;
        if ((role == Role::Route || role == Role::Guard) && m_superseding != nullptr && !source.isOwn) {
            role = Role::Ignore;
            m_hasSkippedOldPatrols = true;
        }
        if (isWall(role) && !addWalls(source, verdict))
            role = Role::Ignore;

        if (role == Role::Player || role == Role::Goal) {
            m_candidates[role].push_back({source, verdict});
        } else {
            ++roleCount(role, verdict.by).objects;
            if (role == Role::Route || role == Role::Guard)
                (role == Role::Route ? m_patrols.routes : m_patrols.guards).push_back(source);
        }
    }

    bool addWalls(const AssignedObject& source, const Verdict& verdict)
    {
        std::vector<Wall>& walls = m_result.level.walls;
        const std::size_t before = walls.size();
        const MapObject& object = *source.object;
        for (const Shape& shape : verdict.usesShapes ? std::span(object.collision) : std::span(&object.shape, 1)) {
            if (std::optional<Wall> wall = wallFrom(shape, verdict.role)) {
                wall->name = object.name.empty() ? object.name : m_wallNames.take(object.name);
                if (source.isOwn || !verdict.usesShapes)
                    takeProperties(*wall, source, m_remarks);
                walls.push_back(std::move(*wall));
            }
        }
        return walls.size() > before;
    }

    /// Makes `entity` of the likeliest candidate for the role, if there is any, and skips the others.
    template <typename Single>
    std::optional<AssignedObject> placeOne(std::optional<Single>& entity, Single usual, Role role)
    {
        const std::vector<Candidate>& candidates = m_candidates[role];
        const auto best =
            std::ranges::min_element(candidates, {}, [](const Candidate& one) { return one.verdict.doubt; });
        if (best == candidates.end())
            return std::nullopt;
        for (const Candidate& candidate : candidates)
            ++roleCount(&candidate == &*best ? role : Role::Ignore, candidate.verdict.by).objects;
        usual.position = best->source.object->shape.centre();
        takeProperties(usual, best->source, m_remarks);
        entity = std::move(usual);
        return best->source;
    }

    void placePlayerAndGoal()
    {
        m_patrols.player = placeOne(m_result.level.player, Player{.speed = importedPlayerSpeed}, Role::Player);
        placeOne(m_result.level.goal, Goal{}, Role::Goal);
    }

    /// Returns how far they now are from where the map's author drew them.
    Vec2 applyOffset()
    {
        // The command that first imported the map may well be run again, after the patrols have been put into it.
        const Vec2 earlier = m_superseding == nullptr ? Vec2{} : earlierShiftOf(*m_superseding);
        if (earlier != m_options.offset) {
            shiftPatrols(m_result.level, m_options.offset);
            return earlier + m_options.offset;
        }
        if (earlier != Vec2{})
            warn(localise("The layer \"{0}\" has had this offset already, so it stays put.", m_superseding->name));
        return earlier;
    }

    void finish()
    {
        Level& level = m_result.level;
        ImportOptions remembered = m_options;
        remembered.offset = applyOffset();
        if (m_map.endless)
            growBoundsRoundPlaces(level);
        refuseIfPastLimits(level, m_remarks.file);
        restoreOwnSettings(m_result, m_map);
        assignIds(level);

        if (std::error_code ignored; !m_map.file.empty() && m_map.canHaveWalls) {
            remembered.level = m_map.levels.empty() ? std::string() : m_map.name;
            level.source = {toUtf8(std::filesystem::absolute(m_map.file, ignored).lexically_normal()),
                            savedOptions(remembered)};
        }
        for (auto& [key, counts] : m_tallies)
            m_result.summary.push_back(std::move(counts));
        std::ranges::stable_partition(m_result.summary,
                                      [](const RoleCount& counts) { return counts.role != Role::Ignore; });
    }

    const ForeignMap& m_map;
    const ImportOptions& m_options;
    RoleAssignment m_roles;
    ImportedLevel m_result;
    MapRemarks m_remarks;
    TileWalls m_tileWalls;
    const MapLayer* m_superseding;
    bool m_hasSkippedOldPatrols = false;
    RouteMentions m_mentions;
    NamePool m_wallNames;
    PatrolObjects m_patrols;
    std::map<Role, std::vector<Candidate>> m_candidates;
    std::deque<MapObject> m_cellObjects; ///< A deque, since the cast points into it.
    std::map<std::pair<Role, Label>, RoleCount> m_tallies;
};

} // namespace

ImportedLevel buildLevel(const ForeignMap& map, const ImportOptions& options)
{
    return LevelBuilder(map, options).build();
}

} // namespace patrol
