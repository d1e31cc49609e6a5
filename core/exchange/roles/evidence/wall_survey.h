#pragma once

#include "core/exchange/roles/evidence/floor_plan.h"

namespace patrol {

/// Where the actors stand, as a test of what may be a wall.
class WallSurvey {
public:
    explicit WallSurvey(const Evidence& evidence);

    /// The layer's tiles that somebody stands on, and how many do on each.
    std::map<std::size_t, std::size_t> troddenTilesOf(std::size_t layer) const;
    /// The share of the actors that stand on these tiles of the layer. It is 0 if they are too few to tell.
    double shareOn(std::size_t layer, const std::set<std::size_t>& tiles) const;
    /// The share that stand inside any of these objects.
    double shareIn(const std::vector<std::size_t>& objects) const;
    bool hasActors() const { return m_places.size() > 1; }

    /// The share of the map that the layer's tiles cover.
    double coverOf(std::size_t layer) const;
    std::set<std::size_t> tilesOf(std::size_t layer) const;
    FloorPlan planOf(std::size_t layer, const std::set<std::size_t>& tiles) const;

    FloorPlan planOf(const std::vector<std::size_t>& objects) const;

private:
    double shareOf(std::size_t actors) const;

    const Evidence& m_evidence;
    std::vector<Vec2> m_places;
};

/// In a map where nothing is called a wall, takes what looks most like walls.
void guessMissingWalls(Evidence& evidence, const WallSurvey& survey);

/// Object layers of shapes that are nameless or sound solid, have no role yet, and which nobody stands in. Each is a
/// list of its objects.
std::map<std::size_t, std::vector<std::size_t>> layersOfBareShapes(Evidence& evidence, const WallSurvey& survey);

/// Says where the game's code could as well go another way. `isMarked` if the map marks its collisions as such.
void doubtChoiceOfWalls(Evidence& evidence, const WallSurvey& survey, bool isMarked);

/// Whether its name or a property says that something happens there, as with "enter house".
bool isWalkedInto(const MapObject& object);

bool isGuessedWall(const Verdict& verdict);

/// Whether it has collision shapes that leave some of its cell free.
bool hasPartialShapes(const MapTile& tile);

/// Water and pits stop only feet.
Role wallRoleOf(Meanings meanings);

constexpr Meanings blockingMeanings{Meaning::Collision, Meaning::Barrier, Meaning::Gap};

} // namespace patrol
