#include "core/exchange/roles/evidence.h"

#include "core/exchange/profiles/usual_properties.h"
#include "core/exchange/roles/route_mentions.h"
#include "core/exchange/roles/vocabulary.h"
#include "core/exchange/scanning.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>
#include <span>

namespace patrol {

namespace {

bool hasPropertyFor(const MapObject& object, std::initializer_list<std::string_view> fields)
{
    return std::ranges::any_of(object.properties, [&](const JsonMember& property) {
        return std::ranges::any_of(usualMeaningsOf(property.key), [&](const UsualMeaning& meaning) {
            return std::ranges::count(fields, meaning.field) > 0;
        });
    });
}

bool leadsToAnotherMap(const MapObject& object)
{
    return std::ranges::any_of(object.properties, [](const JsonMember& property) {
        constexpr std::array<std::string_view, 4> mapWords{"map", "level", "scene", "destination"};
        const std::vector<std::string> words = wordsOfLabel(property.key);
        const std::string& text = property.value.text();
        return text.ends_with(".tmx") ||
               (!text.empty() && !numberIn(text) && !words.empty() && std::ranges::count(mapWords, words.back()) > 0);
    });
}

double longerSideOf(const MapObject& object)
{
    const Rect box = Rect::around(object.shape.points);
    return std::max(box.width, box.height);
}

/// Places by the unit square that they lie in.
class PlaceSet {
public:
    void add(Vec2 place) { m_places.emplace(squareOf(place), place); }

    bool hasNear(Vec2 place) const
    {
        for (const double x : {-1.0, 0.0, 1.0}) {
            for (const double y : {-1.0, 0.0, 1.0}) {
                const auto [first, end] = m_places.equal_range(squareOf(place + Vec2{x, y}));
                const auto isNear = [&](const auto& entry) { return distance(entry.second, place) <= standsOnWithin; };
                if (std::any_of(first, end, isNear))
                    return true;
            }
        }
        return false;
    }

private:
    static std::pair<double, double> squareOf(Vec2 place) { return {std::floor(place.x), std::floor(place.y)}; }

    std::multimap<std::pair<double, double>, Vec2> m_places;
};

class EvidenceWeigher {
public:
    EvidenceWeigher(const ObjectIndex& objects, const RoleAssignment& roles, const ImportOptions& options)
        : m_objects(objects), m_options(options)
    {
        for (std::size_t index = 0; index < objects.size(); ++index)
            m_verdicts.push_back(roles.ofObject(objects[index].layer, *objects[index].object));
    }

    std::vector<Verdict> weigh()
    {
        forEachObject(&EvidenceWeigher::weighOwnProperties);
        if (m_objects.map().hasOnlyGameObjects) {
            forEachObject(&EvidenceWeigher::findCreature);
            findMarkersNamedAfterGuards();
            spareBystanders();
        }
        forEachObject(&EvidenceWeigher::listenToGuard);
        forEachObject(&EvidenceWeigher::weighLine);
        findSpareRoutes();
        forEachObject(&EvidenceWeigher::findOwnerOfRoute);
        followChains();
        findGuardsOnRoutes();
        spareThingsAmongWalls();
        findWayOut();
        findWayIn();
        return std::move(m_verdicts);
    }

private:
    void forEachObject(void (EvidenceWeigher::*step)(std::size_t))
    {
        for (std::size_t index = 0; index < m_objects.size(); ++index)
            (this->*step)(index);
    }

    const MapObject& object(std::size_t index) const { return *m_objects[index].object; }
    Role roleOf(std::size_t index) const { return m_verdicts[index].role; }
    bool isOpen(std::size_t index) const
    {
        return m_verdicts[index].weight == Weight::None && !object(index).isCaption;
    }

    /// A role that has patterns is not guessed.
    bool offer(std::size_t index, Role role, Weight weight)
    {
        Verdict& verdict = m_verdicts[index];
        if (weight <= verdict.weight || m_options.patterns.contains(role) || object(index).isCaption)
            return false;
        verdict = {.role = role, .by = verdict.by, .weight = weight};
        return true;
    }

    void weighOwnProperties(std::size_t index)
    {
        const MapObject& thing = object(index);
        Verdict& verdict = m_verdicts[index];
        // Most things called cameras are the game's view, and most zones and lights without a size are effects.
        constexpr double largestCamera = 3;
        const bool isView =
            verdict.role == Role::Camera && !verdict.saysSecurity &&
            !hasPropertyFor(thing, {"guard.sight.angle", "guard.sight.range", "guard.heading", "guard.arc"});
        if (verdict.weight < Weight::Stated &&
            (isView || (verdict.role == Role::Camera && (thing.isLine() || longerSideOf(thing) > largestCamera)) ||
             (isZone(verdict.role) && verdict.role != Role::SafeZone && (thing.isPicture || longerSideOf(thing) == 0))))
            verdict = {.by = verdict.by, .weight = Weight::Name, .passedOver = verdict.role};

        if (!isOpen(index) || thing.isLine() || saysMachinery(thing.name + " " + classOf(thing)))
            return;
        const std::vector<ObjectLink> links = m_objects.linksOf(index);
        const auto leadsToRoute = [&](const ObjectLink& link) {
            return keyNamesRoute(link.property) && (link.target->isLine() || roleOf(link.targetIndex) == Role::Route);
        };
        const auto carriesRoute = [](const JsonMember& property) { return !coordinatesIn(property.value).empty(); };
        if (std::ranges::any_of(links, leadsToRoute) || std::ranges::any_of(routePropertiesOf(thing), carriesRoute) ||
            hasPropertyFor(thing, {"guard.sight.angle"}))
            offer(index, Role::Guard, Weight::Place);
    }

    /// Whether its name, its class or its template says so; or, if it has none of those, its layer.
    bool isCalled(std::size_t index, bool (*says)(std::string_view)) const
    {
        const MapObject& thing = object(index);
        std::string_view prototype = thing.origin.prototype;
        prototype.remove_prefix(prototype.find_last_of('/') + 1);
        const std::array<std::string_view, 4> own{thing.name, classOf(thing), subclassOf(thing),
                                                  prototype.substr(0, prototype.rfind('.'))};
        const bool isNameless = std::ranges::all_of(own, &std::string_view::empty);
        return isNameless ? says(m_objects.map().layers[m_objects[index].layer].name) : std::ranges::any_of(own, says);
    }

    /// A zombie is a guard if nothing says otherwise: neither a spawn nor an NPC does.
    void findCreature(std::size_t index)
    {
        const MapObject& thing = object(index);
        Verdict& verdict = m_verdicts[index];
        constexpr double largestCreature = 6;
        const bool isAmongWalls =
            isWall(verdict.role) && verdict.by.kind == LabelKind::Layer && verdict.weight == Weight::Layer;
        if ((!isOpen(index) && !verdict.isFeeble && !isAmongWalls) || thing.shape.isDrawnLine() ||
            longerSideOf(thing) > largestCreature || m_options.patterns.contains(Role::Guard) ||
            roleInWords(m_objects.map().layers[m_objects[index].layer].name).saysDecoration ||
            !isCalled(index, namesCreature))
            return;
        verdict = {.role = Role::Guard, .by = verdict.by, .weight = Weight::Place};
    }

    /// The points "a-1" and "a-2" are the waypoints of a guard "a". They must differ from it in more than a number,
    /// since "enemy1" and "enemy2" beside "enemy" are guards too.
    void findMarkersNamedAfterGuards()
    {
        std::map<std::string_view, std::size_t> guards;
        for (std::size_t index = 0; index < m_objects.size(); ++index) {
            if (roleOf(index) == Role::Guard && !object(index).isLine() && !object(index).name.empty())
                guards.emplace(object(index).name, index);
        }
        std::map<std::size_t, std::vector<std::size_t>> markers;
        for (std::size_t index = 0; index < m_objects.size(); ++index) {
            if (object(index).isLine() || (!isOpen(index) && roleOf(index) != Role::Guard))
                continue;
            const std::string_view name = object(index).name;
            const std::string_view signedStem = name.substr(0, name.find_last_not_of("0123456789") + 1);
            const std::string_view stem = signedStem.substr(0, signedStem.find_last_not_of(" _-.#") + 1);
            if (const auto namesake = guards.find(name); namesake != guards.end() && isOpen(index) &&
                                                         m_objects[index].layer != m_objects[namesake->second].layer) {
                markers[namesake->second].push_back(index);
            } else if (const auto owner = guards.find(stem); owner != guards.end() && signedStem != name) {
                const bool isMerePoint = longerSideOf(object(index)) == 0 && longerSideOf(object(owner->second)) > 0;
                const bool hasTwoNumbers = stem.back() >= '0' && stem.back() <= '9';
                if (isOpen(index) || isMerePoint || hasTwoNumbers)
                    markers[owner->second].push_back(index);
            }
        }
        for (const auto& [guard, stops] : markers) {
            for (const std::size_t stop : stops.size() > 1 ? std::span(stops) : std::span<const std::size_t>())
                offer(stop, Role::Route, Weight::Reference);
        }
    }

    /// A map that has both enemies and NPCs means friends by the latter, unless they patrol.
    void spareBystanders()
    {
        const auto isHostile = [](const Verdict& verdict) { return verdict.role == Role::Guard && !verdict.isFeeble; };
        if (std::ranges::none_of(m_verdicts, isHostile))
            return;
        for (std::size_t index = 0; index < m_objects.size(); ++index) {
            const MapObject& thing = object(index);
            if (Verdict& verdict = m_verdicts[index];
                verdict.role == Role::Guard && verdict.isFeeble && !thing.isLine() &&
                routePropertiesOf(thing).empty() && !hasPropertyFor(thing, {"guard.sight.angle", "guard.sight.range"}))
                verdict = {.by = verdict.by, .weight = Weight::Name, .passedOver = Role::Guard};
        }
    }

    void listenToGuard(std::size_t index)
    {
        if (!isWatcher(roleOf(index)) || object(index).isLine())
            return;
        m_guardPlaces.add(object(index).shape.centre());
        m_mentions.add(object(index));
        followLinks(m_objects.linksOf(index));
    }

    void followLinks(const std::vector<ObjectLink>& links)
    {
        std::map<std::string_view, std::size_t> listLengths;
        for (const ObjectLink& link : links)
            ++listLengths[link.property];
        for (const ObjectLink& link : links) {
            const std::size_t target = link.targetIndex;
            const Verdict& verdict = m_verdicts[target];
            const bool isLine = object(target).isLine() && !object(target).path;
            if (keyNamesRoute(link.property) && (isLine || (!isWatcher(verdict.role) && verdict.role != Role::Player) ||
                                                 verdict.weight == Weight::Layer))
                offer(target, Role::Route, Weight::Reference);
            else if (isLine ? mayBeRoute(target) : isOpen(target) && listLengths[link.property] > 1)
                offer(target, Role::Route, Weight::Place);
        }
    }

    /// Nothing speaks for it, or it only lies among the guards.
    bool mayBeRoute(std::size_t index) const
    {
        return isOpen(index) || (roleOf(index) == Role::Guard && m_verdicts[index].weight == Weight::Layer);
    }

    void weighLine(std::size_t index)
    {
        const MapObject& line = object(index);
        if (line.shape.isDrawnLine() && !line.path && mayBeRoute(index) &&
            (m_mentions.pointsAt(line) || m_mentions.sharesNameWith(line) ||
             m_guardPlaces.hasNear(line.shape.points.front())))
            offer(index, Role::Route, Weight::Place);
    }

    /// Where lines on a layer of guards have proved to be their routes, its other lines are not guards.
    void findSpareRoutes()
    {
        std::set<std::size_t> withRoutes;
        for (std::size_t index = 0; index < m_objects.size(); ++index) {
            if (roleOf(index) == Role::Route && object(index).shape.isDrawnLine() &&
                m_mentions.sharesNameWith(object(index)))
                withRoutes.insert(m_objects[index].layer);
        }
        for (std::size_t index = 0; index < m_objects.size(); ++index) {
            if (roleOf(index) == Role::Guard && object(index).shape.isDrawnLine() &&
                withRoutes.contains(m_objects[index].layer))
                offer(index, Role::Route, Weight::Place);
        }
    }

    /// What a route names as its owner walks it, even if that is called "waypoint" after the way that it moves.
    void findOwnerOfRoute(std::size_t index)
    {
        if (roleOf(index) != Role::Route || !object(index).shape.isDrawnLine())
            return;
        for (const ObjectLink& link : m_objects.linksOf(index)) {
            if (keyNamesOwnerId(link.property) && roleOf(link.targetIndex) == Role::Route && !link.target->isLine())
                offer(link.targetIndex, Role::Guard, Weight::Reference);
        }
    }

    /// A layer of walls that also holds the player or a guard is the map's layer for everything. If its walls are
    /// called walls, what is called something else is none.
    void spareThingsAmongWalls()
    {
        std::set<std::size_t> withActors;
        std::set<std::size_t> withNamedWalls;
        for (std::size_t index = 0; index < m_objects.size(); ++index) {
            if (roleOf(index) == Role::Player || roleOf(index) == Role::Guard)
                withActors.insert(m_objects[index].layer);
            else if (isWall(roleOf(index)) && m_verdicts[index].weight == Weight::Name)
                withNamedWalls.insert(m_objects[index].layer);
        }
        for (std::size_t index = 0; index < m_objects.size(); ++index) {
            Verdict& verdict = m_verdicts[index];
            const std::size_t layer = m_objects[index].layer;
            const bool isNamed = !object(index).name.empty() || !classOf(object(index)).empty();
            if (isWall(verdict.role) && verdict.weight == Weight::Layer && verdict.by.kind == LabelKind::Layer &&
                isNamed && withActors.contains(layer) && withNamedWalls.contains(layer))
                verdict = {.by = verdict.by, .weight = Weight::Name, .passedOver = verdict.role};
        }
    }

    /// What a waypoint calls its next is one too.
    void followChains()
    {
        std::vector<std::size_t> markers;
        for (std::size_t index = 0; index < m_objects.size(); ++index) {
            if (roleOf(index) == Role::Route && !object(index).isLine())
                markers.push_back(index);
        }
        for (std::size_t next = 0; next < markers.size(); ++next) {
            for (const ObjectLink& link : m_objects.linksOf(markers[next])) {
                if (mentions(bareName(link.property), "next") && offer(link.targetIndex, Role::Route, Weight::Place))
                    markers.push_back(link.targetIndex);
            }
        }
    }

    /// In a map where nothing is called a guard, what stands at the start of a route walks it.
    void findGuardsOnRoutes()
    {
        if (countOf(Role::Guard) > 0)
            return;
        PlaceSet starts;
        for (std::size_t index = 0; index < m_objects.size(); ++index) {
            if (roleOf(index) == Role::Route && object(index).shape.isDrawnLine())
                starts.add(object(index).shape.points.front());
        }
        constexpr double largestGuard = 3;
        for (std::size_t index = 0; index < m_objects.size(); ++index) {
            const MapObject& thing = object(index);
            if (isOpen(index) && !thing.isLine() && longerSideOf(thing) <= largestGuard &&
                starts.hasNear(thing.shape.centre()))
                offer(index, Role::Guard, Weight::Place);
        }
    }

    /// In a map where nothing is called a goal, a door to another map is one, and so are stairs; or else the only door,
    /// if there is no key to it.
    void findWayOut()
    {
        if (countOf(Role::Goal) > 0)
            return;
        const bool readsNames = m_objects.map().hasOnlyGameObjects;
        const auto mayLeadOut = [this](std::size_t index) {
            return roleOf(index) == Role::Door || isOpen(index) || isWall(m_verdicts[index].passedOver);
        };
        for (std::size_t index = 0; index < m_objects.size(); ++index) {
            if (mayLeadOut(index) && leadsToAnotherMap(object(index)))
                offerFeebly(index, Role::Goal);
        }
        const bool goesByNames = readsNames && countOf(Role::Goal) == 0;
        for (std::size_t index = 0; goesByNames && index < m_objects.size(); ++index) {
            if (mayLeadOut(index) && !isCalled(index, namesProp) &&
                (isCalled(index, namesWayOut) || namesWayOut(m_objects.map().layers[m_objects[index].layer].name)))
                offerFeebly(index, Role::Goal);
        }
        if (readsNames && countOf(Role::Goal) == 0 && countOf(Role::Door) == 1 && countOf(Role::Item) == 0)
            offerFeebly(static_cast<std::size_t>(std::ranges::find(m_verdicts, Role::Door, &Verdict::role) -
                                                 m_verdicts.begin()),
                        Role::Goal);
    }

    void findWayIn()
    {
        if (!m_objects.map().hasOnlyGameObjects || countOf(Role::Player) > 0)
            return;
        for (std::size_t index = 0; index < m_objects.size(); ++index) {
            if (isOpen(index) && isCalled(index, namesWayIn))
                offerFeebly(index, Role::Player);
        }
    }

    void offerFeebly(std::size_t index, Role role)
    {
        if (offer(index, role, Weight::Reference))
            m_verdicts[index].isFeeble = true;
    }

    std::ptrdiff_t countOf(Role role) const { return std::ranges::count(m_verdicts, role, &Verdict::role); }

    const ObjectIndex& m_objects;
    const ImportOptions& m_options;
    std::vector<Verdict> m_verdicts;
    RouteMentions m_mentions;
    PlaceSet m_guardPlaces;
};

} // namespace

std::vector<Verdict> weighEvidence(const ObjectIndex& objects, const RoleAssignment& roles,
                                   const ImportOptions& options)
{
    return EvidenceWeigher(objects, roles, options).weigh();
}

} // namespace patrol
