#include "core/exchange/building/level_doubts.h"

#include "core/base/text.h"
#include "core/exchange/scanning.h"

#include <algorithm>
#include <array>

#include <algorithm>

namespace patrol {

namespace {

/// One such number alone is more often a height above the ground.
bool hasSizeInProperties(const MapObject& object)
{
    constexpr auto sides = std::to_array<std::string_view>({"left", "right", "top", "bottom", "width", "height"});
    return std::ranges::count_if(object.properties, [&](const JsonMember& property) {
               return property.value.isNumber() && std::ranges::count(sides, bareName(property.key)) > 0;
           }) > 1;
}

} // namespace

void doubtFinishedLevel(LevelDraft& draft, const WallIndex& walls)
{
    const Level& level = draft.level;
    ImportNotes& notes = draft.notes;
    const auto isWholeLevel = [](const MapLayer& layer) { return own::kindOf(layer.properties) == own::places; };
    if (!draft.map.canHaveWalls || std::ranges::any_of(draft.map.layers, isWholeLevel))
        return;
    if (level.walls.empty())
        notes.doubt(DoubtKind::NoWalls, localise("Nothing was taken as a wall. The walls can be named (--walls)."));
    if (level.guards.empty())
        notes.doubt(DoubtKind::NoGuards, localise("Nothing was taken as a guard. The guards can be named (--guards)."));
    if (!level.player)
        notes.doubt(DoubtKind::NoPlayer, localise("Nothing was taken as the player. It can be named (--player)."));
    if (!level.goal)
        notes.doubt(DoubtKind::NoGoal, localise("Nothing was taken as the goal. It can be named (--goal)."));

    if (level.player && walls.contains(level.player->position)) {
        notes.doubt(DoubtKind::InWall,
                    localise("The player starts in a wall, so one of the two may have been misread."),
                    draft.assigned.at(Role::Player).front().object);
    }
    std::vector<const MapObject*> buried;
    for (const AssignedObject& guard : draft.assigned.at(Role::Guard)) {
        if (!guard.isOwn && !guard.object->isLine() &&
            walls.contains(guard.object->shape.centre() + draft.options.offset))
            buried.push_back(guard.object);
    }
    notes.doubtAll(DoubtKind::InWall,
                   translatable("These guards start in a wall, so either may have been misread: {0}."), buried);
}

void doubtWhatWasSkipped(const ObjectIndex& objects, const std::vector<Verdict>& verdicts, const RoleAssignment& roles,
                         LevelDraft& draft)
{
    ImportNotes& notes = draft.notes;
    std::vector<const MapObject*> lines;
    std::vector<const MapObject*> cameras;
    std::vector<const MapObject*> movers;
    std::vector<const MapObject*> feeble;
    std::vector<const MapObject*> sizedWalls;
    std::set<std::string> amongWalls;
    for (std::size_t index = 0; index < objects.size(); ++index) {
        const MapObject& object = *objects[index].object;
        const Verdict& verdict = verdicts[index];
        const auto isUseful = [](const JsonMember& property) { return !usualMeaningsOf(property.key).empty(); };
        const bool isUnlabelled = verdict.weight == Weight::None && !object.isCaption;
        if (verdict.passedOver == Role::Camera)
            cameras.push_back(&object);
        else if (isWall(verdict.passedOver))
            amongWalls.insert(object.name.empty() ? classOf(object) : object.name);
        else if (isWall(verdict.role) && verdict.weight != Weight::Stated && hasSizeInProperties(object))
            sizedWalls.push_back(&object);
        else if (isUnlabelled && object.isLine())
            lines.push_back(&object);
        else if (isUnlabelled && std::ranges::any_of(object.properties, isUseful))
            movers.push_back(&object);
        else if (verdict.role == Role::Guard && verdict.weight == Weight::Place)
            feeble.push_back(&object);
    }
    notes.doubtAll(DoubtKind::UnusedLine, translatable("These lines were skipped, but may be routes or walls: {0}."),
                   lines);
    notes.doubtAll(DoubtKind::UnusedObject,
                   translatable("These were skipped, but have properties such as a guard has: {0}."), movers);
    notes.doubtAll(
        DoubtKind::UnusedObject,
        translatable("These were skipped as the game's own view, but may be security cameras (--cameras): {0}."),
        cameras);
    notes.doubtAll(DoubtKind::GuessedRole,
                   translatable("These were taken as guards by their places or properties, not by their names: {0}."),
                   feeble);

    notes.doubtAll(DoubtKind::UnusedProperty,
                   translatable("These walls were taken as drawn, but have properties that may give their size: {0}."),
                   sizedWalls);
    const auto doubtLabels = [&](DoubtKind kind, const char* english, const std::vector<std::string>& labels) {
        if (!labels.empty())
            notes.doubt(kind, localise(english, shortListOf(labels)));
    };
    doubtLabels(DoubtKind::GuessedRole, translatable("These name a role only in passing, and were not given it: {0}."),
                roles.strayLabels());
    doubtLabels(DoubtKind::UnusedTiles,
                translatable("These layers were taken as art, since the map has a collision layer: {0}."),
                roles.wallArt());
    const char* const notWalls = translatable("These lie on the layer of the walls, but were not taken as walls: {0}.");
    doubtLabels(DoubtKind::UnusedTiles, notWalls, roles.openTerrain());
    doubtLabels(DoubtKind::UnusedObject, notWalls, {amongWalls.begin(), amongWalls.end()});

    // Every kind of thing in a map with no guards could be the guards.
    if (draft.assigned.at(Role::Guard).empty() || draft.assigned.at(Role::Route).empty()) {
        std::map<std::string, std::size_t> counts;
        for (std::size_t index = 0; index < objects.size(); ++index) {
            if (verdicts[index].weight == Weight::None && !objects[index].object->isCaption &&
                objects[index].object->shape.kind == ShapeKind::Point)
                ++counts[verdicts[index].by.text];
        }
        std::vector<std::string> heaps;
        for (const auto& [label, count] : counts) {
            if (count > 1)
                heaps.push_back(label);
        }
        doubtLabels(DoubtKind::UnusedObject,
                    translatable("These points were skipped, but may be guards or waypoints: {0}."), heaps);
    }
}

} // namespace patrol
