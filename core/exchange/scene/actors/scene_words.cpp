#include "core/exchange/scene/actors/scene_words.h"

#include "core/exchange/roles/role_words.h"

#include <algorithm>

namespace patrol {

namespace {

using Words = std::vector<std::string>;

bool isListed(std::string_view word, std::string_view list)
{
    for (std::size_t at = 0; !word.empty() && (at = list.find(word, at)) != std::string_view::npos; ++at) {
        const std::size_t end = at + word.size();
        if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' '))
            return true;
    }
    return false;
}

bool listsAny(const Words& words, std::string_view list)
{
    return std::ranges::any_of(words, [list](std::string_view word) {
        return isListed(word, list) || (word.ends_with('s') && isListed(word.substr(0, word.size() - 1), list));
    });
}

template <typename Test>
bool anyName(const SceneNode& node, const Test& test)
{
    return test(node.name) || std::ranges::any_of(node.classes, test);
}

constexpr std::string_view guardWords =
    "guard guardian enemy sentry sentinel patrol patroller patroler patrolling watchman watcher soldier police "
    "policeman cop officer warden monster zombie mob guardia enemigo inimigo guarda ennemi garde gegner nemico";

constexpr std::string_view belongingWords =
    "path route point waypoint marker spot post position pos spawn spawner manager container holder group list parent "
    "pool bullet projectile weapon gun rail house tower room zone trigger wall barrier blocker door ui hud bar counter "
    "icon text label sound audio corpse dead drop system generator detector limit boundary";

} // namespace

bool hasWord(std::string_view text, std::string_view words)
{
    return listsAny(wordsOfLabel(text), words);
}

bool hasWord(const SceneNode& node, std::string_view words)
{
    return anyName(node, [words](std::string_view text) { return hasWord(text, words); });
}

bool isCalled(std::string_view text, std::string_view words)
{
    constexpr std::string_view fillers = "a b c d controller control movement move script behaviour behavior character "
                                         "body prefab variant clone instance root base node object obj capsule cube "
                                         "armature area trigger zone left right";
    Words all = wordsOfLabel(text);
    while (all.size() > 1 && (all.back().front() <= '9' || isListed(all.back(), fillers)))
        all.pop_back();
    return !all.empty() && isListed(all.back(), words);
}

bool isCalled(const SceneNode& node, std::string_view words)
{
    return anyName(node, [words](std::string_view text) { return isCalled(text, words); });
}

bool saysGuard(const SceneNode& node)
{
    const auto namesOne = [](std::string_view text) {
        const Words words = wordsOfLabel(text);
        return std::ranges::any_of(words, [](std::string_view word) { return isListed(word, guardWords); }) &&
               !listsAny(words, belongingWords) && !listsAny(words, "guards enemies");
    };
    const auto namesGroup = [](std::string_view text) {
        const Words words = wordsOfLabel(text);
        return (listsAny(words, guardWords) || listsAny(words, "enemies")) && !listsAny(words, belongingWords);
    };
    if (node.kind != NodeKind::Character && hasWord(node.name, "guards enemies"))
        return false;
    // "Patrol1" is as often a route as the one who walks it.
    const bool isNamed = namesOne(node.name) && (node.kind == NodeKind::Character || !isCalled(node.name, "patrol"));
    const bool isTaggedOrClassed =
        std::ranges::any_of(node.classes, namesOne) || std::ranges::any_of(node.groups, namesGroup);
    return isNamed || (isTaggedOrClassed && (node.kind == NodeKind::Character || !isCalled(node.name, belongingWords)));
}

bool saysSecurityCamera(const SceneNode& node)
{
    return anyName(node, [](std::string_view text) {
        return isCalled(text, "cctv searchlight") ||
               (isCalled(text, "camera cam") && hasWord(text, "security surveillance cctv spy enemy"));
    });
}

bool saysSight(std::string_view text)
{
    const Words words = wordsOfLabel(text);
    return listsAny(words, "vision sight fov cone view detection detect detector los see seeing observer perception") &&
           !listsAny(words, "hearing hear sound noise attack hit floor ground wall ledge edge model camera photon");
}

bool saysVehicle(const SceneNode& node)
{
    return hasWord(node, "platform lift elevator saw cart car train cutscene camera cam dolly bullet door spike trap");
}

RouteHint routeHintIn(std::string_view text)
{
    const Words words = wordsOfLabel(text);
    if (listsAny(words, "camera cam cutscene spawn respawn spawner cover flee hide hiding escape retreat"))
        return RouteHint::Against;
    if (listsAny(words, "patrol patrolling waypoint route way wp patrolpoint patrolpath ruta patrulla rota"))
        return RouteHint::Clear;
    if (listsAny(words, "fire firing shoot shot bullet muzzle gun weapon attack hit aim look eye ray raycast cast "
                        "check wheel bone drop loot vision sight view detection player head hand foot light audio"))
        return RouteHint::Against;
    if (listsAny(words, "point marker spot destination location position pos stop checkpoint goal target edge limit "
                        "punto ponto"))
        return RouteHint::Fair;
    return listsAny(words, "path node curve track follow") ? RouteHint::Faint : RouteHint::None;
}

RouteHint routeHintIn(const SceneNode& node)
{
    RouteHint best = routeHintIn(node.name);
    for (const std::string& name : node.classes)
        best = best == RouteHint::Against ? best : std::max(best, routeHintIn(name));
    // Here the word cannot be short for NodePath.
    return best == RouteHint::Faint && hasWord(node, "path") ? RouteHint::Fair : best;
}

} // namespace patrol
