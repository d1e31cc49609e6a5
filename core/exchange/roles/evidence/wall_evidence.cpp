// Chooses among a map's possible walls. A game mostly collides with one of them, and nobody starts inside a wall.

#include "core/base/text.h"
#include "core/exchange/own_layers.h"
#include "core/exchange/roles/evidence/wall_survey.h"
#include "core/exchange/roles/evidence/weighing.h"
#include "core/exchange/scanning.h"

#include <algorithm>

namespace patrol {

namespace {

bool isGuessedWall(const Verdict& verdict)
{
    return isWall(verdict.role) && verdict.weight < Weight::Stated;
}

bool isWallByMark(const Verdict& verdict)
{
    return isGuessedWall(verdict) && verdict.by.kind != LabelKind::Layer;
}

bool hasPartialShapes(const MapTile& tile)
{
    const auto fillsCell = [](const Shape& shape) {
        const Rect box = Rect::around(shape.points);
        return box.width * box.height > 0.95;
    };
    return !tile.collision.empty() && std::ranges::none_of(tile.collision, fillsCell);
}

class WallWeigher {
public:
    WallWeigher(Evidence& evidence, const RoleAssignment& roles)
        : m_evidence(evidence), m_roles(roles), m_map(evidence.map()), m_survey(evidence)
    {
    }

    void run()
    {
        takeCollisionWords();
        openEnclosures();
        for (std::size_t layer = 0; layer < m_map.layers.size(); ++layer)
            dropWhatIsWalkedOn(layer);
        dropWhatCollisionsCover();
        m_evidence.doubt(DoubtKind::GuessedRole, translatable("These were taken as walls by their names: {0}."),
                         m_taken);
        m_evidence.doubt(DoubtKind::UnusedTiles,
                         translatable("These were not taken as walls, since people walk on or under them: {0}."),
                         m_walkedOn);
        m_evidence.doubt(DoubtKind::UnusedTiles,
                         translatable("These were not taken as walls, since the map's collisions cover them: {0}."),
                         m_covered);
        if (!hasWalls() && m_evidence.verdicts().floors.empty())
            guessMissingWalls(m_evidence, m_survey);
        doubtTheChoice();
    }

private:
    std::map<std::size_t, TileUse>& usesOn(std::size_t layer) { return m_evidence.verdicts().tiles[layer]; }
    const std::string& nameOf(std::size_t layer) const { return m_map.layers[layer].name; }
    bool hasWalls() const { return m_evidence.has(Role::Wall) || m_evidence.has(Role::MovementWall); }

    /// Whether there are walls by more than the name of a layer of tiles.
    bool marksCollisions() const
    {
        const auto marksThem = [this](const LabelUse& use) {
            return isWall(m_roles.roleOf(use.label)) && use.objects + use.tiles > 0 &&
                   (use.label.kind != LabelKind::Layer || use.objects > 0 || roleInWords(use.label.text).saysCollision);
        };
        return std::ranges::any_of(m_roles.labels(), marksThem) ||
               std::ranges::any_of(m_map.layers, &MapLayer::holdsTerrain);
    }

    void drop(std::size_t layer, const std::set<std::size_t>& tiles)
    {
        for (const std::size_t tile : tiles)
            usesOn(layer).at(tile).verdict = {.by = {LabelKind::Layer, nameOf(layer)}, .weight = Weight::Place};
    }

    /// "Boundaries" and "hitbox" can hardly mean anything else, nor can bare shapes on a layer called "water".
    void takeCollisionWords()
    {
        for (const auto& [layer, shapes] : layersOfBareShapes(m_evidence, m_survey)) {
            for (const std::size_t index : shapes) {
                const Description& said = m_evidence.description(index);
                const std::string& label = said.isNamed ? said.kind : nameOf(layer);
                if (said.likeliest().hasAny(said.isNamed ? Meanings{Meaning::Collision, Meaning::Gap}
                                                         : blockingMeanings) &&
                    !collidesWithOthers(label) && !collidesWithOthers(nameOf(layer))) {
                    m_evidence.guess(index, wallRoleOf(said.likeliest()));
                    m_taken.insert(label);
                }
            }
        }
        const bool hadWalls = marksCollisions();
        for (std::size_t layer = 0; layer < m_map.layers.size(); ++layer) {
            const bool saysSo = !hadWalls && headMeaningsOf(nameOf(layer)).has(Meaning::Collision) &&
                                !collidesWithOthers(nameOf(layer));
            const bool isMarked = !hadWalls && hasCollisionMark(m_map.layers[layer], LabelKind::Layer);
            for (auto& [tile, use] : usesOn(layer)) {
                if (use.verdict.weight == Weight::None &&
                    (saysSo || isMarked || hasCollisionMark(m_map.tiles[tile], LabelKind::Tile))) {
                    use.verdict = {.role = Role::Wall, .by = use.verdict.by, .weight = Weight::Place};
                    m_taken.insert(use.verdict.by.text);
                }
            }
        }
    }

    /// Such as `blocks` or `barrier` that is on, or `canWalk` that is off.
    static bool hasCollisionMark(const Labels& thing, LabelKind kind)
    {
        return std::ranges::any_of(thing.properties, [kind](const JsonMember& property) {
            const std::optional<Mark> mark = markOf(property, kind);
            const Meanings meanings = mark ? headMeaningsOf(property.key) : Meanings();
            return mark && !saysPassable(property.key) && !collidesWithOthers(property.key) &&
                   meanings.has(mark->isOn ? Meaning::Collision : Meaning::Walkable);
        });
    }

    /// A wall with most of the actors inside it is the fence round them.
    void openEnclosures()
    {
        constexpr double smallestEnclosure = 6;
        std::set<std::string> labels;
        for (std::size_t index = 0; index < m_evidence.objects().size(); ++index) {
            Verdict& verdict = m_evidence.verdict(index);
            if (isGuessedWall(verdict) && longerSideOf(m_evidence.object(index)) > smallestEnclosure &&
                m_survey.shareIn({index}) > 0.6) {
                verdict.outline = WallOutline::Fence;
                labels.insert(verdict.by.text);
            }
        }
        m_evidence.doubt(
            DoubtKind::GuessedRole,
            translatable("These walls have the actors inside them, so only their outlines were taken: {0}."), labels);
    }

    bool hasWallsBesides(std::size_t layer) const
    {
        const Verdicts& all = m_evidence.verdicts();
        for (std::size_t other = 0; other < all.tiles.size(); ++other) {
            if (other != layer &&
                std::ranges::any_of(all.tiles[other], [](const auto& use) { return isWall(use.second.verdict.role); }))
                return true;
        }
        return std::ranges::any_of(all.objects, isWall, &Verdict::role);
    }

    void dropWhatIsWalkedOn(std::size_t layer)
    {
        const std::set<std::size_t> walls = tilesWhere(usesOn(layer), isGuessedWall);
        if (walls.empty())
            return;
        const bool isOverhead = meaningsIn(nameOf(layer)).has(Meaning::Overhead) &&
                                !isWall(m_roles.roleOf({LabelKind::Layer, nameOf(layer)}));
        if (isOverhead && tilesWhere(usesOn(layer), isWallByMark) == walls && hasWallsBesides(layer)) {
            drop(layer, walls);
            m_walkedOn.insert(nameOf(layer));
            return;
        }
        std::set<std::size_t> trodden;
        for (const auto& [tile, count] : m_survey.troddenTilesOf(layer)) {
            if (walls.contains(tile) && !hasPartialShapes(m_map.tiles[tile]))
                trodden.insert(tile);
        }
        if (m_survey.shareOn(layer, trodden) <= 0.6)
            return;
        const bool isAllFloor = trodden == walls;
        if (isAllFloor && !hasWallsBesides(layer)) {
            // With as many actors on it and none off it, the layer marks where one can go.
            if (m_survey.coverOf(layer) >= 0.99 || !m_map.layers[layer].holdsTerrain)
                return;
            m_evidence.verdicts().floors.push_back(layer);
        }
        drop(layer, hasWallsBesides(layer) && !m_map.layers[layer].holdsTerrain ? walls : trodden);
        m_walkedOn.insert(nameOf(layer));
        m_taken.erase(nameOf(layer));
    }

    /// A designer who has drawn collisions over the tiles does not rely on the tiles' own shapes or layer names.
    void dropWhatCollisionsCover()
    {
        const auto isCollisionLayer = [](const Verdict& verdict) {
            return isWall(verdict.role) && verdict.by.kind == LabelKind::Layer &&
                   roleInWords(verdict.by.text).saysCollision;
        };
        std::vector<std::size_t> shapes = m_evidence.where([this](std::size_t index) {
            return isWall(m_evidence.roleOf(index)) && !m_evidence.object(index).isPicture;
        });
        std::map<std::size_t, std::set<std::size_t>> collisions;
        std::map<std::size_t, std::set<std::size_t>> others;
        for (std::size_t layer = 0; layer < m_map.layers.size(); ++layer) {
            if (std::set<std::size_t> tiles = tilesWhere(usesOn(layer), isCollisionLayer); !tiles.empty())
                collisions[layer] = std::move(tiles);
            else if (tiles = tilesWhere(usesOn(layer), isGuessedWall);
                     !tiles.empty() && !m_map.layers[layer].holdsTerrain)
                others[layer] = std::move(tiles);
        }
        if (others.empty() || (shapes.empty() && collisions.empty()))
            return;
        FloorPlan drawn(m_map.extent);
        for (const std::size_t index : shapes)
            drawn.block(m_evidence.object(index).shape);
        for (const auto& [layer, tiles] : collisions)
            drawn.block(m_map.layers[layer], tiles);
        FloorPlan painted(m_map.extent);
        for (const auto& [layer, tiles] : others)
            painted.block(m_map.layers[layer], tiles);
        // Shapes often follow only the foot of a wall.
        constexpr std::size_t manyShapes = 8;
        const bool isCovered = painted.shareIn(drawn) > (shapes.size() < manyShapes ? 0.4 : 0.15);
        std::set<std::string> added;
        for (const auto& [layer, tiles] : others) {
            (isCovered ? m_covered : added).insert(nameOf(layer));
            drop(layer, isCovered ? tiles : std::set<std::size_t>());
        }
        m_evidence.doubt(
            DoubtKind::GuessedRole,
            translatable("Tiles on these layers were taken as walls, though the map has other collisions too: {0}."),
            added);
    }

    /// Where the game's code could as well go the other way.
    void doubtTheChoice()
    {
        std::set<std::string> shaped;
        std::set<std::string> onBackdrops;
        std::size_t layersWithWalls = 0;
        for (std::size_t layer = 0; layer < m_map.layers.size(); ++layer) {
            for (const auto& [tile, use] : usesOn(layer)) {
                const MapTile& shown = m_map.tiles[tile];
                if (isGuessedWall(use.verdict) && use.verdict.by.kind != LabelKind::CollisionShapes &&
                    (use.verdict.outline == WallOutline::Shapes ? hasPartialShapes(shown) : shown.overhang.has_value()))
                    shaped.insert(use.verdict.by.text);
            }
            layersWithWalls += tilesWhere(usesOn(layer), isGuessedWall).empty() ? 0U : 1U;
            if (!tilesWhere(usesOn(layer), isWallByMark).empty())
                onBackdrops.insert(nameOf(layer));
        }
        for (std::size_t index = 0; index < m_evidence.objects().size(); ++index) {
            if (const Verdict& verdict = m_evidence.verdict(index);
                isGuessedWall(verdict) && m_evidence.object(index).isPicture && !m_evidence.object(index).tile.empty())
                shaped.insert(verdict.by.text);
        }
        m_evidence.doubt(
            DoubtKind::GuessedRole,
            translatable(
                "These walls follow their tiles' shapes or pictures, but the game may size them otherwise: {0}."),
            shaped);
        if (layersWithWalls > 1)
            m_evidence.doubt(DoubtKind::GuessedRole,
                             translatable("Marked tiles were taken as walls on each of these layers, but the game may "
                                          "not test them all: {0}."),
                             onBackdrops);
        doubtLayersLeftOut();
    }

    /// A game that goes by its layers' names may collide with "trees" as it does with "walls". One that marks its
    /// collisions is only doubted for a layer that sounds solid, and that they leave uncovered.
    void doubtLayersLeftOut()
    {
        if (!hasWalls())
            return;
        const bool isMarked = marksCollisions();
        std::optional<FloorPlan> walls;
        std::set<std::string> layers;
        constexpr std::size_t mostLayers = 20;
        for (std::size_t layer = 0, drawn = 0; layer < m_map.layers.size() && drawn < mostLayers; ++layer) {
            const std::set<std::size_t> tiles =
                tilesWhere(usesOn(layer), [](const Verdict& verdict) { return verdict.weight == Weight::None; });
            const bool soundsSolid = meaningsIn(nameOf(layer)).hasAny(blockingMeanings);
            if (tiles.empty() || tiles.size() < usesOn(layer).size() || m_survey.shareOn(layer, tiles) > 0.5 ||
                (!soundsSolid && (isMarked || namesBackdrop(nameOf(layer)) || m_survey.coverOf(layer) > 0.9)))
                continue;
            if (!walls)
                walls = planOfWalls(m_evidence);
            ++drawn;
            if (m_survey.planOf(layer, tiles).shareIn(*walls) < (isMarked ? 0.3 : 0.98))
                layers.insert(nameOf(layer));
        }
        m_evidence.doubt(DoubtKind::UnusedTiles,
                         translatable("These layers were left out, but may hold walls too: {0}."), layers);
    }

    Evidence& m_evidence;
    const RoleAssignment& m_roles;
    const ForeignMap& m_map;
    WallSurvey m_survey;
    std::set<std::string> m_taken;
    std::set<std::string> m_walkedOn;
    std::set<std::string> m_covered;
};

} // namespace

void weighWalls(Evidence& evidence, const RoleAssignment& roles)
{
    const ForeignMap& map = evidence.map();
    for (const std::string& pattern : evidence.options().floors) {
        for (std::size_t layer = 0; layer < map.layers.size(); ++layer) {
            if (matchesName(pattern, map.layers[layer].name))
                evidence.verdicts().floors.push_back(layer);
        }
    }
    const auto isOurs = [](const MapLayer& layer) { return own::kindOf(layer.properties) == own::places; };
    if (!evidence.isSettled(Role::Wall) && std::ranges::none_of(map.layers, isOurs))
        WallWeigher(evidence, roles).run();
}

} // namespace patrol
