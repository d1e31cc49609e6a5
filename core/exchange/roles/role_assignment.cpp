#include "core/exchange/roles/role_assignment.h"

#include "core/exchange/own_layers.h"
#include "core/exchange/roles/role_words.h"
#include "core/exchange/scanning.h"

#include <algorithm>
#include <array>
#include <set>
#include <tuple>

namespace patrol {

namespace {

constexpr std::array roleByBlockedBits{Role::Ignore, Role::MovementWall, Role::SightWall, Role::Wall};

unsigned blockedBitsOf(Role role)
{
    return isWall(role) ? static_cast<unsigned>(std::ranges::find(roleByBlockedBits, role) - roleByBlockedBits.begin())
                        : 0;
}

/// The three kinds of wall are asked for as one.
Role familyOf(Role role)
{
    return isWall(role) ? Role::Wall : role;
}

} // namespace

RoleAssignment::RoleAssignment(const ForeignMap& map, const ImportOptions& options)
    : m_map(map), m_labels(labelsIn(map))
{
    guess(map);
    applyPatterns(options);
    tellSolidFromOpaque();
    for (const auto& [label, role] : options.chosen)
        m_opinions[label] = {.label = label, .ofLine = role, .ofPlace = role, .isChosen = true};

    for (const MapLayer& layer : map.layers) {
        Clues clues;
        addNames(clues, layer, LabelKind::Layer);
        addMarks(clues, layer);
        if (layer.group) {
            const Clues& outer = m_layerClues[*layer.group];
            for (const Opinion* opinion : outer.opinions)
                add(clues, opinion);
            clues.marked |= outer.marked & ~clues.unmarked;
        }
        m_layerClues.push_back(std::move(clues));
    }
}

void RoleAssignment::guess(const ForeignMap& map)
{
    std::set<std::string_view> terrainLayers;
    for (const MapLayer& layer : map.layers) {
        if (layer.holdsTerrain)
            terrainLayers.insert(layer.name);
    }
    bool hasWallTerrain = false;
    for (const LabelUse& use : m_labels) {
        // A tileset called "walls" has floors in it too.
        const WordRoles words = use.label.kind == LabelKind::Tile ? WordRoles{} : roleInWords(use.label.text);
        Opinion opinion{use.label, words.ofLine, words.ofPlace, false, words};
        if (opinion.ofLine == Role::None)
            opinion.ofLine = opinion.ofPlace = use.presumed;
        // A layer of tiles called "Path" is a picture of one.
        const bool marksCells = use.label.kind != LabelKind::Layer && opinion.ofLine != Role::Route;
        if (use.objects == 0 && !isWall(opinion.ofLine) && !marksCells)
            opinion.ofLine = opinion.ofPlace = Role::None;
        // A layer of pictures called "Wall tops" says nothing of the terrain under it.
        const bool isPictures = use.label.kind == LabelKind::Layer && !terrainLayers.contains(use.label.text);
        hasWallTerrain |= isWall(opinion.ofLine) && use.tiles > 0 && !isPictures;
        m_opinions.emplace(use.label, std::move(opinion));
    }
    if (hasWallTerrain)
        return;
    for (const std::string_view name : terrainLayers) {
        const Label label{LabelKind::Layer, std::string(name)};
        m_opinions[label] = {.label = label, .ofLine = Role::Wall, .ofPlace = Role::Wall};
    }
}

void RoleAssignment::applyPatterns(const ImportOptions& options)
{
    // The weakest role goes first, so that a label which several match ends with the strongest.
    for (const Role role : {Role::Wall, Role::Player, Role::Goal, Role::Guard, Role::Route}) {
        const auto given = options.patterns.find(role);
        if (given == options.patterns.end())
            continue;
        for (const std::string& pattern : given->second) {
            const std::string folded = foldedCase(pattern);
            const bool isForTiles = pattern.find('#') != std::string::npos;
            bool isUsed = false;
            for (auto& [label, opinion] : m_opinions) {
                if ((label.kind == LabelKind::Tile && !isForTiles) || !matchesWildcards(folded, foldedCase(label.text)))
                    continue;
                isUsed = true;
                const bool staysGuard = opinion.isChosen && opinion.ofPlace == Role::Guard;
                opinion.ofLine = familyOf(opinion.ofLine) == role ? opinion.ofLine : role;
                opinion.ofPlace = staysGuard ? Role::Guard : opinion.ofLine;
                opinion.isChosen = true;
            }
            if (!isUsed)
                m_idlePatterns.push_back(pattern);
        }
    }
    for (auto& [label, opinion] : m_opinions) {
        for (Role* guessed : {&opinion.ofLine, &opinion.ofPlace}) {
            if (!opinion.isChosen && options.patterns.contains(familyOf(*guessed)))
                *guessed = Role::None;
        }
    }
}

void RoleAssignment::tellSolidFromOpaque()
{
    if (std::ranges::none_of(m_opinions, [](const auto& entry) { return entry.second.ofLine == Role::SightWall; }))
        return;
    for (auto& [label, opinion] : m_opinions) {
        if (opinion.ofLine == Role::Wall && opinion.words.saysSolid)
            opinion.ofLine = opinion.ofPlace = Role::MovementWall;
    }
}

const RoleAssignment::Opinion* RoleAssignment::find(const Label& label) const
{
    const auto found = m_opinions.find(label);
    return found == m_opinions.end() ? nullptr : &found->second;
}

Role RoleAssignment::roleOf(const Label& label) const
{
    const Opinion* const opinion = find(label);
    return opinion == nullptr ? Role::None : opinion->ofLine;
}

/// Leaves out an opinion that could never win, which keeps the list short however many labels there are.
void RoleAssignment::add(Clues& clues, const Opinion* opinion)
{
    if (opinion == nullptr || (opinion->ofLine == Role::None && opinion->ofPlace == Role::None))
        return;
    const auto gist = [](const Opinion* of) { return std::tuple(of->ofLine, of->ofPlace, of->isChosen); };
    if (std::ranges::find(clues.opinions, gist(opinion), gist) == clues.opinions.end())
        clues.opinions.push_back(opinion);
}

void RoleAssignment::addNames(Clues& clues, const Labels& thing, LabelKind kindOfName) const
{
    add(clues, find({LabelKind::Class, classOf(thing)}));
    add(clues, find({kindOfName, thing.name}));
}

void RoleAssignment::addMarks(Clues& clues, const Labels& thing) const
{
    unsigned on = 0;
    unsigned off = 0;
    std::vector<const Opinion*> opinions;
    for (const JsonMember& property : thing.properties) {
        const std::optional<Mark> mark = markOf(property);
        const Opinion* const opinion = mark ? find(mark->label) : nullptr;
        if (opinion == nullptr)
            continue;
        (mark->isOn ? on : off) |= blockedBitsOf(opinion->ofLine);
        if (mark->isOn)
            opinions.push_back(opinion);
    }
    // What is both solid and opaque is told as solid.
    std::ranges::stable_partition(opinions, [](const Opinion* opinion) { return opinion->ofLine != Role::SightWall; });
    for (const Opinion* opinion : opinions)
        add(clues, opinion);
    clues.marked = (clues.marked & ~off) | on;
    clues.unmarked = (clues.unmarked | off) & ~on;
}

Role RoleAssignment::Opinion::roleOf(Form form) const
{
    const Role role = form == Form::Line ? ofLine : ofPlace;
    return form == Form::Cell && role == Role::Route ? Role::None : role;
}

/// Many maps have all their objects on one layer. Choosing it for the routes does not make a waypoint of the player.
bool RoleAssignment::Opinion::keepsPlaceOn(const Opinion& chosenLayer) const
{
    if (chosenLayer.label.kind != LabelKind::Layer ||
        (chosenLayer.ofPlace != Role::Route && chosenLayer.ofPlace != Role::Guard))
        return false;
    if (ofPlace == Role::Player && words.saysPlayer)
        return label.kind == LabelKind::Class || label.kind == LabelKind::Name;
    const bool isActor = ofPlace == Role::Guard || ofPlace == Role::Player;
    return label.kind == LabelKind::Class && (ofPlace == Role::Goal || (isActor && chosenLayer.ofPlace == Role::Route));
}

const RoleAssignment::Opinion* RoleAssignment::Clues::strongest(Form form) const
{
    const auto first = [&](const auto& fits) {
        const auto found = std::ranges::find_if(
            opinions, [&](const Opinion* opinion) { return opinion->roleOf(form) != Role::None && fits(*opinion); });
        return found == opinions.end() ? nullptr : *found;
    };
    const Opinion* const guessed = first([](const Opinion&) { return true; });
    if (const Opinion* chosen = first([](const Opinion& opinion) { return opinion.isChosen; }))
        return form == Form::Place && guessed->keepsPlaceOn(*chosen) ? guessed : chosen;
    if (guessed == nullptr || form != Form::Place || guessed->ofPlace != Role::Route || guessed->words.saysPoint)
        return guessed;
    // A point among the guards that is called "Patrol1", or after its path, is still a guard.
    const Opinion* const asGuard = first([](const Opinion& opinion) { return opinion.ofPlace == Role::Guard; });
    return asGuard != nullptr && guessed->label.kind == LabelKind::Name ? asGuard : guessed;
}

Verdict RoleAssignment::decide(std::size_t layer, const Labels& thing, Form form, bool hasShapes) const
{
    Clues clues{.marked = m_layerClues[layer].marked, .unmarked = m_layerClues[layer].unmarked};
    addNames(clues, thing, form == Form::Cell ? LabelKind::Tile : LabelKind::Name);
    for (const Opinion* opinion : m_layerClues[layer].opinions)
        add(clues, opinion);
    addMarks(clues, thing);
    const Role shapesRole = hasShapes ? roleOf(collisionShapesLabel()) : Role::Ignore;
    // An object with a class of its own, such as a coin, has its shapes for some other purpose.
    if (isWall(shapesRole) && (form == Form::Cell || classOf(thing).empty()))
        add(clues, find(collisionShapesLabel()));

    const Opinion* const winner = clues.strongest(form);
    if (winner == nullptr) {
        const Label ownClass{LabelKind::Class, classOf(thing)};
        return {.by = ownClass.text.empty() ? Label{LabelKind::Layer, m_map.layers[layer].name} : ownClass,
                .isUnlabelled = true};
    }

    Verdict verdict{.role = winner->roleOf(form), .by = winner->label, .usesShapes = shapesRole != Role::Ignore};
    if (isWall(verdict.role) && (!winner->isChosen || winner->label.kind == LabelKind::Property))
        verdict.role = roleByBlockedBits.at((blockedBitsOf(verdict.role) & ~clues.unmarked) | clues.marked);
    const bool onlySpawns =
        verdict.role == Role::Player && !winner->words.saysPlayer && !roleInWords(thing.name).saysPlayer;
    verdict.doubt = {!winner->isChosen, onlySpawns, winner->label.kind != LabelKind::Class,
                     winner->label.kind != LabelKind::Name};
    return verdict;
}

Verdict RoleAssignment::ofObject(std::size_t layer, const MapObject& object) const
{
    const Verdict verdict =
        decide(layer, object, object.isLine() ? Form::Line : Form::Place, !object.collision.empty());
    // What we wrote needs no guessing, so options that were meant for the rest of the map leave it as it is.
    const bool isLeftOut = verdict.role == Role::Ignore && !verdict.isUnlabelled;
    const bool isOwnClass = object.className == own::routeClass || object.className == own::guardClass;
    if (isOwnClass && !isLeftOut && own::kindOf(m_map.layers[layer].properties) == own::patrols)
        return {.role = object.className == own::routeClass ? Role::Route : Role::Guard,
                .by = {LabelKind::Class, object.className}};
    // A note to the designer is no guard, even on the layer of the guards.
    return object.isCaption && verdict.by.kind != LabelKind::Class ? Verdict{.by = verdict.by} : verdict;
}

Verdict RoleAssignment::ofTile(std::size_t layer, const MapTile& tile) const
{
    return decide(layer, tile, Form::Cell, !tile.collision.empty());
}

} // namespace patrol
