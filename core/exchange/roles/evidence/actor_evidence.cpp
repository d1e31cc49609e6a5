// Evidence for guards and the player that are not called so.

#include "core/base/text.h"
#include "core/exchange/roles/evidence/weighing.h"
#include "core/exchange/roles/route_mentions.h"
#include "core/exchange/scanning.h"

#include <algorithm>

namespace patrol {

namespace {

using Kinds = std::map<std::string, std::vector<std::size_t>>;

/// Most things called cameras are the game's view, and most zones without a size are effects.
bool isOnlyAnEffect(const MapObject& thing, const Verdict& verdict)
{
    constexpr double largestCamera = 3;
    if (verdict.role == Role::Camera) {
        return thing.isLine() || longerSideOf(thing) > largestCamera ||
               (!verdict.saysSecurity &&
                !hasPropertyFor(thing, {"guard.sight.angle", "guard.sight.range", "guard.heading", "guard.arc"}));
    }
    return isZone(verdict.role) && verdict.role != Role::SafeZone && (thing.isPicture || longerSideOf(thing) == 0);
}

/// Crates have health and traps do damage, so one such property is not enough.
bool hasFightersProperties(const MapObject& thing)
{
    const auto count = std::ranges::count_if(
        thing.properties, [](const JsonMember& property) { return meaningsIn(property.key).has(Meaning::Combat); });
    return count > 1 || (count == 1 && hasPropertyFor(thing, {"guard.speed", "guard.sight.range"}));
}

/// What its picture, its layer or its properties suggest, where its own name leaves that open.
Role roleByHints(const MapObject& thing, const Verdict& verdict, const Description& said)
{
    if (!said.own.isEmpty() && !said.own.hasAny({Meaning::Cast, Meaning::Animal}) && verdict.role != Role::Guard)
        return Role::None;
    if (said.hintedRole == Role::Player || said.hintedRole == Role::Goal)
        return said.hintedRole;
    if (said.ofLayer.has(Meaning::Foe) ||
        (said.hinted.has(Meaning::Foe) && !said.likeliest().hasAny({Meaning::Pickup, Meaning::Friend})))
        return Role::Guard;
    if (said.hintedRole == Role::Door || said.hintedRole == Role::Item)
        return said.hintedRole;
    const bool isSomethingElse =
        said.likeliest().hasAny({Meaning::Hero, Meaning::Pickup, Meaning::Hazard, Meaning::Barrier});
    return !isSomethingElse && verdict.role != Role::Player && hasFightersProperties(thing) ? Role::Guard : Role::None;
}

/// It may be somebody, as far as the vocabulary knows.
bool isStranger(Evidence& evidence, std::size_t index)
{
    const bool isMereSpawn = evidence.roleOf(index) == Role::Player && evidence.verdict(index).isFeeble;
    if ((!evidence.isOpen(index) && !isMereSpawn) || !isFigure(evidence.object(index)))
        return false;
    const Description& said = evidence.description(index);
    const auto mayLive = [](Meanings meanings) {
        return meanings.isEmpty() || meanings.hasAny({Meaning::Cast, Meaning::Animal, Meaning::Adventurer});
    };
    return mayLive(said.likeliest()) && (mayLive(said.ofLayer) || said.ofLayer.has(Meaning::Foe));
}

Kinds strangersByKind(Evidence& evidence)
{
    Kinds kinds;
    for (const std::size_t index : evidence.where([&](std::size_t one) { return isStranger(evidence, one); }))
        kinds[evidence.description(index).kind].push_back(index);
    return kinds;
}

/// What an object has in common with others of its family, though they are of other kinds.
std::vector<std::string> traitsOf(Evidence& evidence, std::size_t index)
{
    const MapObject& thing = evidence.object(index);
    const std::string layer = std::to_string(evidence.layerOf(index));
    std::vector<std::string> traits;
    std::set<std::string> keys;
    for (const JsonMember& property : thing.properties)
        keys.insert(property.key);
    if (!keys.empty()) {
        traits.emplace_back("properties");
        for (const std::string& key : keys)
            traits.back().append(" ").append(key);
    }
    if (const std::vector<std::string> words = wordsOfLabel(evidence.description(index).kind); words.size() > 1)
        traits.push_back("prefix " + words.front());
    if (!thing.className.empty() && !thing.name.empty())
        traits.push_back("class " + thing.className);
    // A game that has a layer for its actors, or a layer for each thing, puts nothing else on it.
    const bool hasLayerOfItsOwn =
        std::ranges::count_if(evidence.map().layers, [](const MapLayer& one) { return !one.objects.empty(); }) > 2;
    if (evidence.description(index).isNamed &&
        (hasLayerOfItsOwn || evidence.description(index).ofLayer.has(Meaning::Cast)))
        traits.push_back("layer " + layer);
    return traits;
}

/// A stranger is a guard if it shares a trait with guards, and with nothing else that is known.
void findGuardsByCompany(Evidence& evidence, const Kinds& strangers)
{
    std::map<std::string, bool> isOnlyOfGuards;
    for (std::size_t index = 0; index < evidence.objects().size(); ++index) {
        const Role role = evidence.roleOf(index);
        if (role == Role::Player || role == Role::Route || isStranger(evidence, index))
            continue;
        for (std::string& trait : traitsOf(evidence, index))
            isOnlyOfGuards.try_emplace(std::move(trait), true).first->second &= role == Role::Guard;
    }
    for (const auto& [kind, members] : strangers) {
        for (const std::size_t index : members) {
            const auto isOfGuards = [&](const std::string& trait) { return isOnlyOfGuards[trait]; };
            if (evidence.isOpen(index) &&
                !evidence.description(index).likeliest().hasAny({Meaning::Animal, Meaning::Adventurer}) &&
                std::ranges::any_of(traitsOf(evidence, index), isOfGuards))
                evidence.guess(index, Role::Guard);
        }
    }
}

/// Walls and scenery are laid side by side or drawn in all sizes, whereas figures are alike and stand apart.
bool areScattered(const Evidence& evidence, const std::vector<std::size_t>& members)
{
    constexpr std::size_t mostOfAKind = 100;
    if (members.size() > mostOfAKind)
        return false;
    std::size_t touching = 0;
    std::size_t oblong = 0;
    for (const std::size_t index : members) {
        const Rect box = Rect::around(evidence.object(index).shape.points);
        const auto touches = [&](std::size_t other) {
            return other != index && box.grown(0.1).intersects(Rect::around(evidence.object(other).shape.points));
        };
        touching += std::ranges::any_of(members, touches) ? 1U : 0U;
        oblong += std::max(box.width, box.height) > std::max(2.2 * std::min(box.width, box.height), 1.0) ? 1U : 0U;
    }
    return 2 * touching <= members.size() && 4 * oblong <= members.size();
}

/// In a map with no guards, they are likely the few unknown kinds of which there are several. Where the player is
/// known, other spawns are theirs too.
void findGuardsByElimination(Evidence& evidence, const Kinds& strangers)
{
    const bool knowsPlayer = std::ranges::any_of(evidence.verdicts().objects, &Verdict::saysPlayer);
    std::vector<std::size_t> guards;
    std::size_t kinds = 0;
    for (const auto& [kind, members] : strangers) {
        const bool isSpawn = evidence.roleOf(members.front()) == Role::Player;
        const bool isCast = evidence.description(members.front()).ofLayer.has(Meaning::Cast) && knowsPlayer;
        if ((isSpawn && !knowsPlayer) || (members.size() < 2 && !isCast && !isSpawn) ||
            !areScattered(evidence, members))
            continue;
        guards.insert(guards.end(), members.begin(), members.end());
        kinds += members.size() > 1 ? 1U : 0U;
    }
    constexpr std::size_t mostKinds = 4;
    for (const std::size_t index : kinds <= mostKinds && guards.size() > 1 ? guards : std::vector<std::size_t>())
        evidence.guess(index, Role::Guard);
}

/// The actor's role that a tile's class, its layer's name or its picture gives it.
class TileCasting {
public:
    Role roleOf(const MapLayer& layer, const MapTile& tile)
    {
        std::optional<Role> role = roleIn(classOf(tile));
        if (!role)
            role = roleIn(layer.name);
        for (std::size_t hint = 0; !role && hint < tile.hints.size(); ++hint)
            role = roleIn(tile.hints[hint]);
        return role.value_or(Role::None);
    }

private:
    /// Nothing if the label leaves it open.
    std::optional<Role> roleIn(const std::string& label)
    {
        const auto [entry, isNew] = m_roles.try_emplace(label);
        if (!isNew)
            return entry->second;
        const WordRoles words = roleInWords(label);
        const Meanings head = headMeaningsOf(label);
        if (meaningsIn(label).hasAny({Meaning::Overhead, Meaning::Ground, Meaning::Collision, Meaning::Waypoint}))
            entry->second = Role::None;
        else if ((words.ofPlace == Role::Player && !words.hasUnknownWord) || words.ofPlace == Role::Goal)
            entry->second = words.ofPlace;
        else if (!head.isEmpty() && !head.has(Meaning::Cast))
            entry->second = head.has(Meaning::Foe) ? Role::Guard : Role::None;
        return entry->second;
    }

    std::map<std::string, std::optional<Role>> m_roles;
};

} // namespace

void weighOwnProperties(Evidence& evidence)
{
    for (std::size_t index = 0; index < evidence.objects().size(); ++index) {
        const MapObject& thing = evidence.object(index);
        if (isOnlyAnEffect(thing, evidence.verdict(index)))
            evidence.passOver(index);
        if (!evidence.isOpen(index) || thing.isLine() || (thing.properties.empty() && thing.references.empty()) ||
            saysMachinery(thing.name + " " + classOf(thing)))
            continue;
        const auto leadsToRoute = [&](const ObjectLink& link) {
            return keyNamesRoute(link.property) &&
                   (link.target->isLine() || evidence.roleOf(link.targetIndex) == Role::Route);
        };
        const auto carriesRoute = [](const JsonMember& property) { return !coordinatesIn(property.value).empty(); };
        if (std::ranges::any_of(evidence.objects().linksOf(index), leadsToRoute) ||
            std::ranges::any_of(routePropertiesOf(thing), carriesRoute) || hasPropertyFor(thing, {"guard.sight.angle"}))
            evidence.offer(index, Role::Guard, Weight::Place);
    }
}

/// A zombie is a guard if nothing says otherwise: neither a spawn nor an NPC does, nor a layer of walls.
void findActors(Evidence& evidence)
{
    std::map<std::string, std::vector<std::size_t>> adventurers;
    for (std::size_t index = 0; index < evidence.objects().size(); ++index) {
        const MapObject& thing = evidence.object(index);
        const Verdict& verdict = evidence.verdict(index);
        const bool isAmongWalls = isWall(verdict.role) && verdict.weight == Weight::Layer &&
                                  verdict.by.kind != LabelKind::Property &&
                                  (thing.isPicture || !thing.name.empty() || !classOf(thing).empty());
        const bool isVague = evidence.isOpen(index) || (verdict.isFeeble && !verdict.saysPlayer);
        if ((!isVague && !isAmongWalls) || !isFigure(thing) ||
            evidence.description(index).ofLayer.has(Meaning::Scenery))
            continue;
        const Description& said = evidence.description(index);
        const Role role = said.own.has(Meaning::Foe) ? Role::Guard : roleByHints(thing, verdict, said);
        if (role == Role::Guard && said.own.has(Meaning::Adventurer))
            adventurers[said.kind].push_back(index);
        else if (role == Role::Guard || (role != Role::None && isVague))
            evidence.guess(index, role);
    }
    const bool hasPlayer = evidence.has(Role::Player);
    for (const auto& [kind, members] : adventurers) {
        for (const std::size_t index : members) {
            if (members.size() > 1 ||
                (hasPlayer && evidence.roleOf(index) != Role::Player && !evidence.verdict(index).isFeeble))
                evidence.guess(index, Role::Guard);
        }
    }
}

void findUnknownGuards(Evidence& evidence)
{
    const Kinds strangers = strangersByKind(evidence);
    const auto isChosenGuard = [](const Verdict& verdict) {
        return verdict.role == Role::Guard && verdict.weight == Weight::Chosen;
    };
    if (strangers.empty() || std::ranges::any_of(evidence.verdicts().objects, isChosenGuard))
        return;
    if (evidence.has(Role::Guard))
        findGuardsByCompany(evidence, strangers);
    else if (!evidence.has(Role::Route))
        findGuardsByElimination(evidence, strangers);
}

/// Some games paint their actors, on a layer of tiles that is nearly empty.
void findAmongTiles(Evidence& evidence, Role role)
{
    if (evidence.isSettled(role) || evidence.has(role))
        return;
    const ForeignMap& map = evidence.map();
    const std::size_t mostCells = role == Role::Guard ? 200 : (role == Role::Goal ? 12 : 4);
    TileCasting casting;
    std::set<std::string> labels;
    for (std::size_t layer = 0; layer < map.layers.size(); ++layer) {
        std::vector<Verdict*> found;
        std::size_t cells = 0;
        for (auto& [tile, use] : evidence.verdicts().tiles[layer]) {
            if (use.verdict.weight == Weight::None && casting.roleOf(map.layers[layer], map.tiles[tile]) == role) {
                found.push_back(&use.verdict);
                cells += use.cells;
            }
        }
        for (Verdict* verdict : cells <= mostCells ? found : std::vector<Verdict*>()) {
            *verdict = {.role = role, .by = verdict->by, .weight = Weight::Place, .isFeeble = role != Role::Guard};
            labels.insert(verdict->by.text);
        }
    }
    if (role == Role::Guard)
        evidence.doubt(DoubtKind::GuessedRole, translatable("Each tile of these was taken as a guard: {0}."), labels);
}

/// With no player, it is whoever is called a hero, or else an entrance. A map that has guards and a goal is complete
/// but for the player, so there it may be the only one of its kind.
void findWayIn(Evidence& evidence)
{
    const bool isComplete =
        evidence.has(Role::Guard) && std::ranges::any_of(evidence.verdicts().objects, [](const Verdict& verdict) {
            return verdict.role == Role::Goal && !verdict.isFeeble;
        });
    for (const Meaning meaning : {Meaning::Hero, Meaning::WayIn}) {
        for (const std::size_t index : evidence.has(Role::Player) ? std::vector<std::size_t>() : evidence.open()) {

            if (isFigure(evidence.object(index)) && evidence.description(index).likeliest().has(meaning))
                evidence.guess(index, Role::Player);
        }
    }
    if (evidence.has(Role::Player))
        return;
    for (const auto& [kind, members] : strangersByKind(evidence)) {
        const std::size_t index = members.front();
        const Description& said = evidence.description(index);
        const bool isSomebody = said.isNamed && (isComplete || said.own.has(Meaning::Cast));
        if (members.size() == 1 && (isSomebody || evidence.object(index).isUnique))
            evidence.guess(index, Role::Player);
    }
}

} // namespace patrol
