#include "core/exchange/scene/scene_doubts.h"

#include "core/base/text.h"
#include "core/exchange/scanning.h"

#include <algorithm>
#include <map>

namespace patrol {

std::vector<Doubt> doubtsAbout(const Scene& scene, const Actors& actors, const ChosenRoles& chosen)
{
    std::vector<NodeIndex> unnamed;
    std::vector<NodeIndex> looselyTied;
    const bool hasNamedGuards = std::ranges::any_of(actors.guards, &SceneGuard::isNamed);
    for (const SceneGuard& guard : actors.guards) {
        if ((!guard.isCertain || (hasNamedGuards && !guard.isNamed)) && !guard.isCamera && !guard.isDismissed)
            unnamed.push_back(guard.scope);
        if (guard.tie && guard.tie->isGuess && !guard.isDismissed)
            looselyTied.push_back(guard.scope);
    }

    std::vector<NodeIndex> skipped;
    std::vector<NodeIndex> inactive;
    for (NodeIndex index = 1; index < scene.nodes.size() && !chosen.replace(Role::Guard);) {
        const SceneNode& node = scene[index];
        const bool isSettled =
            index == actors.player || actors.guardHolding(scene, index) != nullptr || chosen.of(node) != Role::None;
        const bool walks =
            std::ranges::binary_search(actors.bystanders, index) ||
            (node.kind == NodeKind::Character && node.isActive && !node.scripts.empty() && !saysVehicle(node));
        const bool sleeps = !node.isActive && node.hasPlace && !node.scripts.empty() && saysGuard(node);
        if (!isSettled && (walks || sleeps))
            (walks ? skipped : inactive).push_back(index);
        index = isSettled || walks || sleeps ? node.end : index + 1;
    }

    std::vector<Doubt> doubts;
    const auto doubt = [&](DoubtKind kind, const char* english, const std::vector<NodeIndex>& nodes) {
        std::vector<std::string> names;
        for (const NodeIndex node : nodes)
            names.push_back(scene[node].name);
        if (!nodes.empty())
            doubts.push_back(
                {kind, localise(english, shortListOf(names)), scene[nodes.front()].key, scene.placeOf(nodes.front())});
    };
    doubt(DoubtKind::GuessedRole,
          translatable(
              "These were taken as guards by their routes, views or scripts, not by their names: {0}. The guards can "
              "be named (--guards)."),
          unnamed);
    doubt(DoubtKind::GuessedLink, translatable("These guards' scripts may use other routes than they were given: {0}."),
          looselyTied);
    doubt(DoubtKind::UnusedObject, translatable("These characters were skipped, but may be guards (--guards): {0}."),
          skipped);
    doubt(DoubtKind::UnusedObject,
          translatable("These guards are inactive and were left out, but a script may switch them on: {0}."), inactive);
    return doubts;
}

std::vector<Doubt> doubtsAbout(const Scene& scene, const Actors& actors, const Storey& storey)
{
    std::map<double, std::vector<std::string>> elsewhere;
    bool hasGuards = false;
    for (const SceneGuard& guard : actors.guards) {
        if (guard.isCamera || guard.isDismissed)
            continue;
        if (storey.holds(scene[guard.node].world.origin.y))
            hasGuards = true;
        else
            elsewhere[storey.floorUnder(guard.node)].push_back(scene[guard.scope].name);
    }
    constexpr std::size_t mostStoreys = 4;
    std::string storeys;
    for (std::size_t count = 0; const auto& [height, names] : elsewhere) {
        if (count++ < mostStoreys)
            storeys += (storeys.empty() ? "" : "; ") + localise("{0} at {1}", shortListOf(names), height);
    }

    std::vector<Doubt> doubts;
    if (!elsewhere.empty() && !storey.wasChosen()) {
        doubts.push_back(
            {DoubtKind::Unread, localise("The walls were cut at a floor height of {0}, but these guards are on other "
                                         "storeys: {1}. Set the floor (--floor) to have one storey alone.",
                                         storey.floor(), storeys)});
    } else if (!elsewhere.empty() && !hasGuards) {
        doubts.push_back({DoubtKind::NoGuards, localise("No guard is on a floor at a height of {0}. The scene has {1}.",
                                                        storey.floor(), storeys)});
    }
    if (actors.player != noNode && !storey.holds(storey.floorUnder(actors.player))) {
        doubts.push_back({DoubtKind::Unread,
                          localise("The player starts on a floor at a height of {0}, and not on this one at {1}. Move "
                                   "it to where it arrives.",
                                   storey.floorUnder(actors.player), storey.floor()),
                          scene[actors.player].key, scene.placeOf(actors.player)});
    }
    return doubts;
}

} // namespace patrol
