// Guesses at the walls of a map in which nothing is called one, the likeliest first.

#include "core/base/text.h"
#include "core/exchange/roles/evidence/wall_survey.h"

#include <algorithm>

namespace patrol {

namespace {

/// A few actors may have been dropped onto a wall, or fly over it.
constexpr double mostOnWalls = 0.25;

class WallGuesser {
public:
    WallGuesser(Evidence& evidence, const WallSurvey& survey)
        : m_evidence(evidence), m_survey(survey), m_map(evidence.map())
    {
    }

    void run()
    {
        for (const auto step :
             {&WallGuesser::takeBareShapes, &WallGuesser::takeOutsideOfWalkable, &WallGuesser::takeNamedThings,
              &WallGuesser::takeUntroddenLayer, &WallGuesser::takeOutsideOfIsland, &WallGuesser::takeTilesOfRim}) {
            if (m_taken.empty() && m_evidence.verdicts().floors.empty())
                (this->*step)();
        }
        m_evidence.doubt(DoubtKind::GuessedRole,
                         translatable("Nothing is called a wall, so these were taken as the walls: {0}."), m_taken);
    }

private:
    std::map<std::size_t, TileUse>& usesOn(std::size_t layer) { return m_evidence.verdicts().tiles[layer]; }

    void takeTiles(std::size_t layer, const std::set<std::size_t>& tiles, Role role)
    {
        for (const std::size_t tile : tiles) {
            Verdict& verdict = usesOn(layer).at(tile).verdict;
            if (verdict.weight != Weight::None)
                continue;
            const bool isWholeLayer = tiles.size() == usesOn(layer).size() || m_map.tiles[tile].name.empty();
            verdict = {.role = role,
                       .by = isWholeLayer ? verdict.by : Label{LabelKind::Tile, m_map.tiles[tile].name},
                       .weight = Weight::Place};
            m_taken.insert(verdict.by.text);
        }
    }

    /// Nobody draws many nameless shapes of all sizes but to collide with them.
    void takeBareShapes()
    {
        for (const auto& [layer, shapes] : layersOfBareShapes(m_evidence, m_survey)) {
            constexpr std::size_t fewestWalls = 4;
            const auto isLong = [this](std::size_t index) { return longerSideOf(m_evidence.object(index)) > 3; };
            const Meanings said = m_evidence.description(shapes.front()).ofLayer;
            if (shapes.size() < fewestWalls || std::ranges::none_of(shapes, isLong) ||
                (!said.isEmpty() && !said.hasAny({Meaning::Ground, Meaning::Map})))
                continue;
            for (const std::size_t index : shapes)
                m_evidence.guess(index, Role::Wall);
            m_taken.insert(m_map.layers[layer].name);
        }
    }

    void takeOutsideOfWalkable()
    {
        takeOutsideOf([this](std::size_t layer) {
            return headMeaningsOf(m_map.layers[layer].name).has(Meaning::Walkable) && m_survey.coverOf(layer) < 0.99;
        });
    }

    /// All the actors would hardly stand on a small layer by chance.
    void takeOutsideOfIsland()
    {
        takeOutsideOf([this](std::size_t layer) { return m_survey.coverOf(layer) < 0.5; });
    }

    template <typename Predicate>
    void takeOutsideOf(const Predicate& mayBeFloor)
    {
        std::set<std::string> names;
        for (std::size_t layer = 0; layer < m_map.layers.size(); ++layer) {
            if (mayBeFloor(layer) && m_survey.shareOn(layer, m_survey.tilesOf(layer)) > 1 - mostOnWalls) {
                m_evidence.verdicts().floors.push_back(layer);
                names.insert(m_map.layers[layer].name);
            }
        }
        m_evidence.doubt(DoubtKind::GuessedRole,
                         translatable("The empty cells of these layers were taken as walls: {0}."), names);
    }

    /// Trees, rocks and water, as layers, as tiles or as objects.
    void takeNamedThings()
    {
        for (std::size_t layer = 0; layer < m_map.layers.size(); ++layer) {
            const Meanings ofLayer = headMeaningsOf(m_map.layers[layer].name);
            if (ofLayer.hasAny(blockingMeanings) && m_survey.shareOn(layer, m_survey.tilesOf(layer)) <= mostOnWalls &&
                m_survey.coverOf(layer) < 0.9) {
                takeTiles(layer, m_survey.tilesOf(layer), wallRoleOf(ofLayer));
                continue;
            }
            const std::map<std::size_t, std::size_t> trodden = m_survey.troddenTilesOf(layer);
            for (const std::size_t tile :
                 ofLayer.has(Meaning::Overhead) ? std::set<std::size_t>() : m_survey.tilesOf(layer)) {
                const MapTile& shown = m_map.tiles[tile];
                Meanings said = headMeaningsOf(classOf(shown));
                if (said.isEmpty() && !shown.hints.empty() && m_survey.hasActors())
                    said = headMeaningsOf(shown.hints.front());
                if (said.hasAny(blockingMeanings) && !trodden.contains(tile) && usesOn(layer).size() <= fewTiles)
                    takeTiles(layer, {tile}, wallRoleOf(said));
            }
        }
        for (const std::size_t index : m_evidence.open()) {
            const Description& said = m_evidence.description(index);
            if (said.likeliest().hasAny({Meaning::Collision, Meaning::Barrier}) &&
                longerSideOf(m_evidence.object(index)) > 0 && !isWalkedInto(m_evidence.object(index)) &&
                m_survey.shareIn({index}) <= mostOnWalls) {
                m_evidence.guess(index, wallRoleOf(said.likeliest()));
                m_taken.insert(said.kind);
            }
        }
    }

    /// The largest layer that leaves room for all the actors.
    void takeUntroddenLayer()
    {
        std::optional<std::size_t> best;
        constexpr double leastCover = 0.05;
        for (std::size_t layer = 0; layer < m_map.layers.size() && m_survey.hasActors(); ++layer) {
            const double cover = m_survey.coverOf(layer);
            if (cover > (best ? m_survey.coverOf(*best) : leastCover) && cover < 0.9 &&
                !namesBackdrop(m_map.layers[layer].name) &&
                m_survey.shareOn(layer, m_survey.tilesOf(layer)) <= mostOnWalls / 2)
                best = layer;
        }
        if (best)
            takeTiles(*best, m_survey.tilesOf(*best), Role::Wall);
    }

    /// Where floor and walls share a layer of few tiles, those that line the map's rim and bear nobody are the walls.
    void takeTilesOfRim()
    {
        const Rect rim = m_map.extent.grown(-0.5);
        for (std::size_t layer = 0; layer < m_map.layers.size() && m_taken.empty(); ++layer) {
            if (usesOn(layer).size() > fewTiles || m_survey.shareOn(layer, m_survey.tilesOf(layer)) < 1 - mostOnWalls)
                continue;
            std::set<std::size_t> tiles;
            constexpr int samples = 200;
            for (int step = 0; step <= samples; ++step) {
                const Vec2 at = rim.least() + Vec2{rim.width, rim.height} * (static_cast<double>(step) / samples);
                for (const Vec2 place :
                     {Vec2{at.x, rim.y}, Vec2{at.x, rim.bottom()}, Vec2{rim.x, at.y}, Vec2{rim.right(), at.y}}) {
                    if (const std::optional<std::size_t> tile = tileAt(m_map.layers[layer], place))
                        tiles.insert(*tile);
                }
            }
            for (const auto& [tile, count] : m_survey.troddenTilesOf(layer))
                tiles.erase(tile);
            takeTiles(layer, tiles, Role::Wall);
        }
    }

    static constexpr std::size_t fewTiles = 24;

    Evidence& m_evidence;
    const WallSurvey& m_survey;
    const ForeignMap& m_map;
    std::set<std::string> m_taken;
};

} // namespace

void guessMissingWalls(Evidence& evidence, const WallSurvey& survey)
{
    WallGuesser(evidence, survey).run();
}

} // namespace patrol
