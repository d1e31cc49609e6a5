#pragma once

#include "core/exchange/import_options.h"
#include "core/model/level.h"

#include <span>
#include <string>
#include <vector>

// Where each part of an imported level came from, so that its edits can go back there. Objects are named by
// MapObject::key(). Walls have none: they follow the map.
namespace patrol {

/// How the map gives a route.
enum class RouteForm : std::uint8_t {
    None,
    Line,      ///< The object's own points.
    Outline,   ///< The corners of a rectangle or an ellipse.
    Rectangle, ///< The two ends of a long, thin rectangle.
    Carried,   ///< The object's CarriedPath.
    Text,      ///< Coordinates in the object's `property`.
    Numbers,   ///< Its two ends, in the properties that its "patrol" fields name.
    // The rest have a marker for each waypoint.
    List,  ///< The object's `property` lists them.
    Chain, ///< Each refers to the next by `property`.
    Named, ///< They share a layer, and a name or a property.
};

/// How the map ties a guard or the player to its route, or a door to its key.
enum class LinkKind : std::uint8_t {
    None,
    Itself,        ///< One object is both.
    Reference,     ///< By `property` of `object`.
    BackReference, ///< The same, from the other end.
    Value,         ///< That property holds the other's name or id.
    Name,
    Place,
    Sole,     ///< There was no other.
    Invented, ///< The map has the route, but no guard.
};

struct LinkOrigin {
    LinkKind kind = LinkKind::None;
    std::string object;
    std::string property;

    bool operator==(const LinkOrigin&) const = default;
};

struct FieldOrigin {
    std::string field;    ///< As in a FieldMapping: "guard.sight.range".
    std::string object;   ///< Empty for a constant of the profile.
    std::string property; ///< With dots between nested names. Empty for what was measured on the object.
    Conversion conversion;
    std::optional<std::size_t> waypoint; ///< A waypoint's field that has none holds for all the others.

    bool operator==(const FieldOrigin&) const = default;
};

constexpr const char* orderByClass = "(class)";

struct EntityOrigin {
    std::string list; ///< Its key in the level file: "guards", "player".
    std::string name; ///< In the level, when that was imported or last written back. It may have been renamed since.
    std::string object;
    std::string digest; ///< Only for an object on one of our own layers, whose properties are its fields.
    LinkOrigin link;
    std::vector<FieldOrigin> fields;

    RouteForm form = RouteForm::None;
    std::string property;
    std::string order; ///< The property that numbers its markers, or `orderByClass`. Empty if names or nothing do.
    std::vector<std::string> markers; ///< For each waypoint.
    bool repeatsFirst = false;        ///< The map closes the loop by giving the first point again.

    Json imported; ///< The entity as the level file had it then: the base of a three-way merge.

    bool operator==(const EntityOrigin&) const = default;
};

struct Provenance {
    double unit = 1; ///< ForeignMap::unit.
    Vec2 offset;     ///< That the imported routes and guards have had.
    std::vector<EntityOrigin> entities;
    std::string walls; ///< digestOfImportedWalls()

    bool operator==(const Provenance&) const = default;
};

std::string digestOfImportedWalls(const Level& level);

/// The level as its file has it, without its settings and its walls.
Json entityListsOf(const Level& level);
/// Of one of those lists. The player and the goal count as lists of one.
std::span<const Json> entitiesIn(const Json& list);

/// Fills in `imported`. For each list, `origins` must have all of the level's entities in order, or none.
void recordAsImported(std::vector<EntityOrigin>& origins, const Level& level);

/// All that a level remembers of its import. It is kept in `options`, which version 1 saves without reading it.
Source makeSource(const std::filesystem::path& map, const ImportOptions& options, const Provenance& provenance,
                  const std::vector<Doubt>& doubts);

/// Notes that the level's imported walls are now as its map has them.
void recordWallsAsImported(Level& level);

/// What to tell someone whose level has lost its map.
std::string missingMapText();

/// To read the map again in the same way.
ImportOptions optionsOf(const Source& source);
/// Nothing for a level that version 1 imported.
std::optional<Provenance> provenanceOf(const Source& source);

/// As a level's `source` and the command line's JSON have it.
Json savedDoubt(const Doubt& doubt);

/// The doubts of the level's import, without those that its edits have answered.
std::vector<Doubt> standingDoubts(const Level& level);

} // namespace patrol
