#include "core/exchange/building/level_doubts.h"

#include "core/base/text.h"
#include "core/exchange/roles/vocabulary.h"
#include "core/exchange/scanning.h"

#include <algorithm>
#include <array>
#include <functional>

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

/// The kinds of object that no evidence spoke of, the commonest first. Any of them may be this game's word for a guard.
void doubtUnknownKinds(const ObjectIndex& objects, const std::vector<Verdict>& verdicts, const LevelDraft& draft)
{
    const bool isMadeOfGameObjects = draft.map.hasOnlyGameObjects;
    if (!isMadeOfGameObjects && !draft.assigned.at(Role::Guard).empty() && !draft.assigned.at(Role::Route).empty())
        return;
    std::map<std::string, std::vector<const MapObject*>> members;
    for (std::size_t index = 0; index < objects.size(); ++index) {
        const MapObject& object = *objects[index].object;
        const MapLayer& layer = draft.map.layers[objects[index].layer];
        if (verdicts[index].weight != Weight::None || object.isCaption || object.isLine() ||
            !own::kindOf(layer.properties).empty())
            continue;
        const std::string stem = object.name.substr(0, object.name.find_last_not_of("0123456789 _-.#") + 1);
        const bool goesByName = isMadeOfGameObjects && classOf(object).empty() && !stem.empty();
        const auto isHarmless = [](const std::string& label) {
            return namesProp(label) || roleInWords(label).saysDecoration;
        };
        if (isMadeOfGameObjects ? !isHarmless(object.name) && !isHarmless(classOf(object)) && !isHarmless(layer.name)
                                : object.shape.kind == ShapeKind::Point)
            members[goesByName ? stem : verdicts[index].by.text].push_back(&object);
    }
    std::vector<std::string> kinds;
    for (const auto& [kind, ofKind] : members) {
        if (ofKind.size() > 1 || isMadeOfGameObjects)
            kinds.push_back(kind);
    }
    std::ranges::stable_sort(kinds, std::greater(), [&](const std::string& kind) { return members[kind].size(); });
    if (!kinds.empty()) {
        draft.notes.doubt(
            DoubtKind::UnusedObject,
            localise(
                "Nothing says what these are, so they were skipped, but they may be guards, waypoints or walls: {0}.",
                shortListOf(kinds)),
            members[kinds.front()].front());
    }
}

/// What has a name of its own, on a layer of walls that holds the player too, may be anything.
std::vector<std::string> namedWallsBesidePlayer(const LevelDraft& draft)
{
    const std::vector<AssignedObject>& players = draft.assigned.at(Role::Player);
    std::set<std::string> names;
    for (const AssignedObject& wall : draft.assigned.at(Role::Wall)) {
        if (!players.empty() && wall.layer == players.front().layer && wall.verdict.weight == Weight::Layer &&
            wall.verdict.by.kind == LabelKind::Layer && !wall.object->name.empty())
            names.insert(wall.object->name);
    }
    return {names.begin(), names.end()};
}

/// A game that goes by its layers' names may well collide with "trees" as it does with "walls".
std::vector<std::string> layersThatMayBlock(const RoleAssignment& roles, const LevelDraft& draft)
{
    const auto settlesIt = [&](const LabelUse& use) {
        return isWall(roles.roleOf(use.label)) && use.objects + use.tiles > 0 &&
               (use.label.kind != LabelKind::Layer || use.objects > 0 || draft.options.chosen.contains(use.label) ||
                roleInWords(use.label.text).saysCollision);
    };
    if (!draft.map.hasOnlyGameObjects || draft.level.walls.empty() || draft.options.patterns.contains(Role::Wall) ||
        std::ranges::any_of(roles.labels(), settlesIt) ||
        std::ranges::any_of(draft.map.layers, &MapLayer::holdsTerrain))
        return {};
    // What covers most of the map is its ground.
    const double mostCells = draft.map.extent.width * draft.map.extent.height / 2;
    std::vector<std::string> layers;
    for (const LabelUse& use : roles.labels()) {
        const auto isThisLeaf = [&](const MapLayer& layer) {
            return layer.name == use.label.text && !layer.blocks.empty();
        };
        if (use.label.kind == LabelKind::Layer && use.tiles > 0 && static_cast<double>(use.tiles) < mostCells &&
            roles.roleOf(use.label) == Role::None && !draft.options.chosen.contains(use.label) &&
            !namesBackdrop(use.label.text) && std::ranges::any_of(draft.map.layers, isThisLeaf))
            layers.push_back(use.label.text);
    }
    return layers;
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
    std::vector<const MapObject*> bystanders;
    std::set<std::string> amongWalls;
    const bool sizesWalls = mapsSubject(draft.options.fields, "wall");
    for (std::size_t index = 0; index < objects.size(); ++index) {
        const MapObject& object = *objects[index].object;
        const Verdict& verdict = verdicts[index];
        const auto isUseful = [](const JsonMember& property) { return !usualMeaningsOf(property.key).empty(); };
        const bool isUnlabelled = verdict.weight == Weight::None && !object.isCaption;
        if (verdict.passedOver == Role::Camera)
            cameras.push_back(&object);
        else if (verdict.passedOver == Role::Guard)
            bystanders.push_back(&object);
        else if (isWall(verdict.passedOver))
            amongWalls.insert(object.name.empty() ? classOf(object) : object.name);
        else if (isWall(verdict.role) && verdict.weight != Weight::Stated && !sizesWalls && hasSizeInProperties(object))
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
                   translatable("These were taken as guards, though the map does not call them that: {0}."), feeble);
    notes.doubtAll(DoubtKind::GuessedRole,
                   translatable("These NPCs were skipped as friends, since the map has enemies too: {0}."), bystanders);

    notes.doubtAll(DoubtKind::UnusedProperty,
                   translatable("These walls were taken as drawn, but have properties that may give their size: {0}. A "
                                "profile can map those."),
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
    doubtLabels(DoubtKind::GuessedRole,
                translatable("These layers were taken as walls, since others say that they do not collide: {0}."),
                roles.presumedWalls());
    doubtLabels(DoubtKind::GuessedRole,
                translatable("These were taken as walls by their layer, though that holds the player too: {0}."),
                namedWallsBesidePlayer(draft));
    const char* const notWalls = translatable("These lie on the layer of the walls, but were not taken as walls: {0}.");
    doubtLabels(DoubtKind::UnusedTiles, notWalls, roles.openTerrain());
    doubtLabels(DoubtKind::UnusedObject, notWalls, {amongWalls.begin(), amongWalls.end()});

    doubtUnknownKinds(objects, verdicts, draft);
    doubtLabels(DoubtKind::UnusedTiles,
                translatable("The map marks no collisions, so these layers may hold walls too (--walls): {0}."),
                layersThatMayBlock(roles, draft));
}

} // namespace patrol
