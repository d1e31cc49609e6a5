#include "core/formats/level/replay_file.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/files/files.h"
#include "core/formats/files/text_encoding.h"
#include "core/formats/json/document_check.h"
#include "core/formats/json/json_text.h"
#include "core/formats/level/level_file.h"
#include "core/formats/level/level_parts.h"
#include "core/model/built_in_behaviours.h"
#include "core/model/name_pool.h"

#include <algorithm>
#include <array>
#include <utility>

namespace patrol {

namespace {

constexpr FieldInfo replayTickField{.type = FieldType::Integer, .most = 1e9};
constexpr FieldInfo joiningTickField{.type = FieldType::Integer, .least = 1, .most = replayTickField.most};
constexpr FieldInfo replayAxisField{.least = -limits::coordinate, .most = limits::coordinate};
constexpr FieldInfo noiseRangeField{.most = limits::coordinate};
constexpr FieldInfo replayTextField{.type = FieldType::Text};

constexpr std::array<std::string_view, 5> replayKeys{"seed", "ticks", "levelFingerprint", "inputs", "addedGuards"};
constexpr std::array<std::string_view, 6> version2ReplayKeys{"playerEnters", "throws", "moves",
                                                             "noises",       "takes",  "properties"};
constexpr std::array<std::string_view, 4> addedGuardKeys{"tick", "speed", "behaviour", "points"};
/// In the order of Footsteps.
constexpr std::array<std::string_view, 3> footstepsWords{"silent", "quiet", "loud"};

template <typename Owner>
const FieldInfo& fieldWithKey(std::string_view key)
{
    const auto fields = fieldsOf<Owner>();
    return *std::ranges::find(fields, key, &FieldInfo::key);
}

bool isAmong(std::span<const std::string_view> keys, std::string_view key)
{
    return std::ranges::find(keys, key) != keys.end();
}

class ReplayReader {
public:
    ReplayReader(const Level& level, DocumentCheck& check)
        : m_behaviours(level.behaviours), m_items(level.items), m_check(check)
    {
    }

    Replay read(const Json& document)
    {
        const JsonPlace top;
        if (const Json* seed = given(document, "seed", fieldWithKey<LevelSettings>("seed"), top))
            m_replay.seed = exactUnsigned(*seed);
        if (const Json* ticks = given(document, "ticks", replayTickField, top))
            m_replay.ticks = static_cast<Tick>(ticks->number());
        if (const Json* fingerprint = given(document, "levelFingerprint", replayTextField, top))
            m_replay.levelFingerprint = fingerprint->text();
        forEachItem(document, "inputs", top, [this](const Json& item, const JsonPlace& at) { readInput(item, at); });
        forEachItem(document, "addedGuards", top,
                    [this](const Json& item, const JsonPlace& at) { readGuard(item, at); });
        std::vector<std::string_view> known(replayKeys.begin(), replayKeys.end());
        if (m_check.version() >= 2) {
            readVersion2Keys(document, top);
            known.insert(known.end(), version2ReplayKeys.begin(), version2ReplayKeys.end());
        }
        m_replay.unknown = unknownMembers(document, known, top, version2ReplayKeys);
        return std::move(m_replay);
    }

private:
    void readVersion2Keys(const Json& document, const JsonPlace& top)
    {
        if (const Json* tick = given(document, "playerEnters", replayTickField, top))
            m_replay.playerEntry = static_cast<Tick>(tick->number());
        forEachItem(document, "throws", top, [this](const Json& item, const JsonPlace& at) { readThrow(item, at); });
        forEachItem(document, "moves", top, [this](const Json& item, const JsonPlace& at) { readMove(item, at); });
        forEachItem(document, "noises", top, [this](const Json& item, const JsonPlace& at) { readNoise(item, at); });
        forEachItem(document, "takes", top, [this](const Json& item, const JsonPlace& at) { readTake(item, at); });
        if (const Json* properties = document.find("properties")) {
            m_check.requireObject(*properties, top / "properties");
            m_replay.properties = properties->members();
        }
    }

    /// Null if it is left out.
    const Json* given(const Json& owner, std::string_view key, const FieldInfo& field, const JsonPlace& place) const
    {
        const Json& value = owner[key];
        if (value.isNull())
            return nullptr;
        m_check.requireValid(field, value, place / key);
        return &value;
    }

    template <typename Visitor>
    void forEachItem(const Json& owner, std::string_view key, const JsonPlace& place, const Visitor& visit) const
    {
        const Json* list = owner.find(key);
        if (!list)
            return;
        const JsonPlace listPlace = place / key;
        m_check.requireList(*list, listPlace);
        for (std::size_t i = 0; i < list->items().size(); ++i)
            visit(list->items()[i], listPlace[i]);
    }

    Json::Object unknownMembers(const Json& owner, std::span<const std::string_view> known, const JsonPlace& place,
                                std::span<const std::string_view> newer = {})
    {
        Json::Object unknown;
        for (const JsonMember& member : owner.members()) {
            if (isAmong(known, member.key))
                continue;
            if (isAmong(newer, member.key))
                m_check.warnOfNewerKey(member.key, 2, place);
            else
                m_check.warnOfUnknownKey(member.key, known, place);
            unknown.push_back(member);
        }
        return unknown;
    }

    /// [tick, x, y, ...]
    std::pair<Tick, Vec2> timedPair(const Json& entry, const FieldInfo& tickField, const JsonPlace& place) const
    {
        const Json::Array& parts = entry.items();
        for (std::size_t i = 0; i < 3; ++i)
            m_check.requireValid(i == 0 ? tickField : replayAxisField, parts[i], place[i]);
        return {static_cast<Tick>(parts[0].number()), {parts[1].number(), parts[2].number()}};
    }

    void readInput(const Json& input, const JsonPlace& place)
    {
        if (input.items().size() != 3)
            m_check.fail(place, localise("An input must be [tick, x, y]."));
        const auto [tick, direction] = timedPair(input, replayTickField, place);
        addInOrder(m_replay.inputs, {tick, direction}, 1, place);
    }

    void readThrow(const Json& entry, const JsonPlace& place)
    {
        if (entry.items().size() != 3)
            m_check.fail(place, localise("A throw must be [tick, x, y]."));
        const auto [tick, target] = timedPair(entry, joiningTickField, place);
        addInOrder(m_replay.throws, {tick, target}, 0, place);
    }

    void readMove(const Json& entry, const JsonPlace& place)
    {
        const Json::Array& parts = entry.items();
        if (parts.size() != 3 && parts.size() != 4)
            m_check.fail(place, localise("A move must be [tick, x, y] or [tick, x, y, loudness]."));
        const auto [tick, to] = timedPair(entry, joiningTickField, place);
        PlayerMove move{to};
        if (parts.size() == 4) {
            const auto word = std::ranges::find(footstepsWords, parts[3].text());
            if (word == footstepsWords.end())
                m_check.fail(place[3], localise("The loudness must be \"silent\", \"quiet\" or \"loud\"."));
            move.footsteps = static_cast<Footsteps>(word - footstepsWords.begin());
        }
        addInOrder(m_replay.moves, {tick, move}, 1, place);
    }

    void readNoise(const Json& entry, const JsonPlace& place)
    {
        if (entry.items().size() != 4)
            m_check.fail(place, localise("A noise must be [tick, x, y, range]."));
        const auto [tick, at] = timedPair(entry, joiningTickField, place);
        m_check.requireValid(noiseRangeField, entry.items()[3], place[3]);
        addInOrder(m_replay.noises, {tick, {at, entry.items()[3].number()}}, 0, place);
    }

    void readTake(const Json& entry, const JsonPlace& place)
    {
        const Json::Array& parts = entry.items();
        if (parts.size() != 2)
            m_check.fail(place, localise("A take must be [tick, item]."));
        m_check.requireValid(joiningTickField, parts[0], place[0]);
        m_check.requireValid(replayTextField, parts[1], place[1]);
        if (!m_items.contains(parts[1].text()))
            m_check.fail(place[1], localise("There is no item named {0}.", quotedExcerpt(parts[1].text())));
        addInOrder(m_replay.takes, {static_cast<Tick>(parts[0].number()), parts[1].text()}, 0, place);
    }

    void readGuard(const Json& entry, const JsonPlace& place)
    {
        m_check.requireObject(entry, place);
        AddedGuard guard;
        if (const Json* tick = given(entry, "tick", joiningTickField, place))
            guard.tick = static_cast<Tick>(tick->number());
        if (const Json* speed = given(entry, "speed", fieldWithKey<Guard>("speed"), place))
            guard.speed = speed->number();
        if (const Json* behaviour = given(entry, "behaviour", replayTextField, place))
            guard.behaviour = behaviour->text();
        forEachItem(entry, "points", place, [&](const Json& corner, const JsonPlace& at) {
            m_check.requireValid(cornerField, corner, at);
            guard.corners.push_back({corner.items()[0].number(), corner.items()[1].number()});
        });
        unknownMembers(entry, addedGuardKeys, place);

        if (guard.corners.empty())
            m_check.fail(place / "points", localise("A route needs at least one waypoint."));
        if (!m_behaviours.contains(guard.behaviour) && !findBuiltInBehaviour(guard.behaviour))
            m_check.fail(place / "behaviour",
                         localise("There is no behaviour named {0}.", quotedExcerpt(guard.behaviour)));
        addInOrder(m_replay.addedGuards, std::move(guard), 0, place);
    }

    template <typename Entry>
    void addInOrder(std::vector<Entry>& entries, Entry entry, Tick leastGap, const JsonPlace& place) const
    {
        if (!entries.empty() && entry.tick < entries.back().tick + leastGap)
            m_check.fail(place, localise("The ticks must rise, but {0} follows {1}.", entry.tick, entries.back().tick));
        entries.push_back(std::move(entry));
    }

    NamePool m_behaviours;
    NamePool m_items;
    DocumentCheck& m_check;
    Replay m_replay;
};

Json replayEntryToJson(const TimedInput& input)
{
    return Json::Array{input.tick, input.direction.x, input.direction.y};
}

Json replayEntryToJson(const TimedThrow& thrown)
{
    return Json::Array{thrown.tick, thrown.target.x, thrown.target.y};
}

Json replayEntryToJson(const TimedMove& entry)
{
    Json::Array parts{entry.tick, entry.move.place.x, entry.move.place.y};
    if (entry.move.footsteps)
        parts.emplace_back(std::string(footstepsWords.at(static_cast<std::size_t>(*entry.move.footsteps))));
    return parts;
}

Json replayEntryToJson(const TimedGameNoise& entry)
{
    return Json::Array{entry.tick, entry.noise.place.x, entry.noise.place.y, entry.noise.range};
}

Json replayEntryToJson(const TimedTake& take)
{
    return Json::Array{take.tick, take.item};
}

Json replayEntryToJson(const AddedGuard& guard)
{
    Json::Array points;
    for (const Vec2 corner : guard.corners)
        points.emplace_back(Json::Array{corner.x, corner.y});
    return Json::Object{
        {"tick", guard.tick}, {"speed", guard.speed}, {"behaviour", guard.behaviour}, {"points", std::move(points)}};
}

template <typename Entry>
void setEntriesIfAny(Json& document, std::string_view key, const std::vector<Entry>& entries)
{
    Json::Array list;
    for (const Entry& entry : entries)
        list.push_back(replayEntryToJson(entry));
    if (!list.empty())
        document.set(key, std::move(list));
}

} // namespace

LoadedReplay parseReplay(std::string_view bytes, const Level& level, const std::filesystem::path& file)
{
    const std::size_t agents = std::min(level.guards.size() + level.vehicles.size(), limits::agents);
    const std::array<ListLimit, 2> listLimits{{
        {{"addedGuards"}, limits::agents - agents, tooManyAgents()},
        {{"inputs", "throws", "moves", "noises", "takes", "addedGuards[].points"}, limits::points, tooManyPoints()},
    }};

    LoadedReplay loaded;
    Json document = parseJson(bytes, toUtf8(file), loaded.warnings, listLimits);
    DocumentCheck check(toUtf8(file), loaded.warnings);
    check.takeHeader(document, replayFormat);
    loaded.replay = ReplayReader(level, check).read(document);

    if (std::optional<std::string> warning = versionWarning(loaded.replay, level))
        loaded.warnings.push_back({toUtf8(file), {}, std::move(*warning)});
    return loaded;
}

std::optional<std::string> versionWarning(const Replay& replay, const Level& level)
{
    if (replay.levelFingerprint.empty() || replay.levelFingerprint == levelFingerprint(level))
        return std::nullopt;
    return localise("The replay was recorded on a different version of the level, so the run may differ.");
}

LoadedReplay readReplay(const std::filesystem::path& file, const Level& level)
{
    return parseReplay(readFile(file), level, file);
}

std::string replayText(const Replay& replay, const Level& level)
{
    const bool needsVersion2 = replay.playerEntry > 0 || !replay.throws.empty() || !replay.moves.empty() ||
                               !replay.noises.empty() || !replay.takes.empty() || !replay.properties.empty();
    Json document = documentHeader(replayFormat, needsVersion2 ? 2 : 1);
    if (replay.seed)
        document.set("seed", *replay.seed);
    if (replay.ticks)
        document.set("ticks", *replay.ticks);
    document.set("levelFingerprint", levelFingerprint(level));

    document.set("inputs", Json::Array{});
    setEntriesIfAny(document, "inputs", replay.inputs);
    setEntriesIfAny(document, "addedGuards", replay.addedGuards);
    if (replay.playerEntry > 0)
        document.set("playerEnters", replay.playerEntry);
    setEntriesIfAny(document, "throws", replay.throws);
    setEntriesIfAny(document, "moves", replay.moves);
    setEntriesIfAny(document, "noises", replay.noises);
    setEntriesIfAny(document, "takes", replay.takes);

    Json::Object properties = replay.properties;
    for (const JsonMember& member : replay.unknown) {
        if (needsVersion2 && isAmong(version2ReplayKeys, member.key))
            addToProperties(properties, member);
        else
            document.editMembers().push_back(member);
    }
    if (!properties.empty())
        document.set("properties", std::move(properties));
    return prettyJson(document);
}

void writeReplay(const Replay& replay, const Level& level, const std::filesystem::path& file)
{
    const std::string text = replayText(replay, level);
    // A file that could not be read back must not replace one that could.
    parseReplay(text, level, file);
    writeFile(file, text);
}

} // namespace patrol
