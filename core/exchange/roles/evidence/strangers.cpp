// Evidence for what the vocabulary does not know: its company, its number, and what the map still lacks.

#include "core/exchange/roles/evidence/weighing.h"

#include <algorithm>

namespace patrol {

namespace {

using Kinds = std::map<std::string, std::vector<std::size_t>>;

/// It may be somebody, as far as the vocabulary knows.
bool isStranger(Evidence& evidence, std::size_t index)
{
    const bool isMereSpawn = evidence.roleOf(index) == Role::Player && evidence.verdict(index).isFeeble;
    if ((!evidence.isOpen(index) && !isMereSpawn) || !isFigure(evidence.object(index)) ||
        evidence.options().chosen.contains({LabelKind::Layer, evidence.map().layers[evidence.layerOf(index)].name}))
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
std::vector<std::string> traitsOf(Evidence& evidence, std::size_t index, bool hasManyLayers)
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

    if (hasManyLayers ||
        (evidence.description(index).isNamed && evidence.description(index).ofLayer.has(Meaning::Cast)))
        traits.push_back("layer " + layer);
    return traits;
}

/// A stranger is a guard if it shares a trait with guards, and with nothing else that is known.
void findGuardsByCompany(Evidence& evidence, const Kinds& strangers)
{
    const bool hasManyLayers =
        std::ranges::count_if(evidence.map().layers, [](const MapLayer& one) { return !one.objects.empty(); }) > 2;
    std::map<std::string, bool> isOnlyOfGuards;
    for (std::size_t index = 0; index < evidence.objects().size(); ++index) {
        const Role role = evidence.roleOf(index);
        if (role == Role::Player || role == Role::Route || isStranger(evidence, index))
            continue;
        for (std::string& trait : traitsOf(evidence, index, hasManyLayers))
            isOnlyOfGuards.try_emplace(std::move(trait), true).first->second &= role == Role::Guard;
    }
    for (const auto& [kind, members] : strangers) {
        for (const std::size_t index : members) {
            const auto isOfGuards = [&](const std::string& trait) { return isOnlyOfGuards[trait]; };
            if (evidence.isOpen(index) &&
                !evidence.description(index).likeliest().hasAny({Meaning::Animal, Meaning::Adventurer}) &&
                std::ranges::any_of(traitsOf(evidence, index, hasManyLayers), isOfGuards))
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

/// A game that calls its foes by their species has species of its own too. They are the unknown kinds beside them that
/// have names, and of which there are several.
void findOtherSpecies(Evidence& evidence, const Kinds& strangers)
{
    std::set<std::size_t> layers;
    for (const std::size_t index : evidence.withRole(Role::Guard)) {
        const Description& said = evidence.description(index);
        if (!said.own.has(Meaning::Foe) || said.own.has(Meaning::AnyFoe) || said.ofLayer.has(Meaning::Foe))
            return;
        layers.insert(evidence.layerOf(index));
    }
    for (const auto& [kind, members] : strangers) {
        const std::size_t first = members.front();
        if (members.size() < 3 || !evidence.isOpen(first) || !evidence.description(first).isNamed ||
            !meaningsIn(kind).isEmpty() || !layers.contains(evidence.layerOf(first)) ||
            !areScattered(evidence, members))
            continue;
        for (const std::size_t index : members)
            evidence.guess(index, Role::Guard);
    }
}

} // namespace

void findUnknownGuards(Evidence& evidence)
{
    const Kinds strangers = strangersByKind(evidence);
    const auto isChosenGuard = [](const Verdict& verdict) {
        return verdict.role == Role::Guard && verdict.weight == Weight::Chosen;
    };
    if (strangers.empty() || std::ranges::any_of(evidence.verdicts().objects, isChosenGuard))
        return;
    if (evidence.has(Role::Guard)) {
        findOtherSpecies(evidence, strangers);
        findGuardsByCompany(evidence, strangers);
    } else if (!evidence.has(Role::Route)) {
        findGuardsByElimination(evidence, strangers);
    }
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
