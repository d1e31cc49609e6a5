#include "core/exchange/tiled/map_update.h"

#include "core/exchange/own_layers.h"
#include "core/exchange/scanning.h"
#include "core/exchange/tiled/tiled_document.h"
#include "core/exchange/tiled/tiled_layers.h"
#include "core/exchange/tiled/tiled_parts.h"
#include "core/exchange/tiled/tmx_writer.h"
#include "core/formats/files/files.h"
#include "core/formats/json/json_text.h"
#include "core/model/name_pool.h"

#include <pugixml.hpp>

#include <algorithm>

namespace patrol {

namespace {

bool isOwnPatrolLayer(const Json& layer)
{
    return layer["type"].text() == "objectgroup" && own::kindOf(tiledPropertiesOf(layer)) == own::patrols;
}

/// The ids in use in a map, and our earlier layer in it.
struct MapSurvey {
    const Json* ownLayer = nullptr;
    NamePool layerNames;
    Vec2 ownGroupOffset; ///< In screen pixels.
    std::int64_t lastLayerId = 0;
    std::int64_t lastObjectId = 0; ///< Outside our layer.

    void addLayersOf(const Json& holder, Vec2 offset)
    {
        for (const Json& layer : holder["layers"].items()) {
            lastLayerId = std::max<std::int64_t>(lastLayerId, tiledIdFrom(layer["id"].number()));
            layerNames.take(layer["name"].text());
            if (ownLayer == nullptr && isOwnPatrolLayer(layer)) {
                ownLayer = &layer;
                ownGroupOffset = offset;
                continue;
            }
            for (const Json& object : layer["objects"].items())
                lastObjectId = std::max<std::int64_t>(lastObjectId, tiledIdFrom(object["id"].number()));
            addLayersOf(layer, offset + Vec2{layer["offsetx"].number(), layer["offsety"].number()});
        }
    }
};

struct LayerUpdate {
    Json layer;
    Json::Object counters; ///< Added to a map too old to have them, or Tiled would give our ids to its other objects.
};

LayerUpdate layerUpdateFor(const Json& map, const Level& level, MapReading& reading)
{
    const Projection projection(map, reading);
    MapSurvey survey;
    survey.addLayersOf(map, {});
    const auto counter = [&](const char* key) { return std::int64_t{tiledIdFrom(map[key].number())}; };

    // The same patrols get the same ids again, so that a second export changes nothing.
    std::int64_t layerId = std::max(survey.lastLayerId + 1, counter("nextlayerid"));
    std::int64_t firstId = counter("nextobjectid");
    if (survey.ownLayer != nullptr) {
        layerId = tiledIdFrom((*survey.ownLayer)["id"].number(static_cast<double>(layerId)));
        for (const Json& object : (*survey.ownLayer)["objects"].items())
            firstId = std::min<std::int64_t>(firstId, tiledIdFrom(object["id"].number()));
    }

    const bool supersedes =
        level.source && pathFromUtf8(level.source->file).filename() == reading.map().file.filename();
    const bool didSupersede =
        survey.ownLayer != nullptr && Json(tiledPropertiesOf(*survey.ownLayer))[own::supersedes].flag();
    TiledLayers writer(level, projection, std::max(firstId, survey.lastObjectId + 1));
    Json layer = writer.patrols(layerId, supersedes || didSupersede);
    // Games look their layers up by name.
    layer.set("name", survey.ownLayer != nullptr ? (*survey.ownLayer)["name"]
                                                 : Json(survey.layerNames.take(layer["name"].text())));
    if (survey.ownGroupOffset != Vec2{}) {
        layer.set("offsetx", -survey.ownGroupOffset.x);
        layer.set("offsety", -survey.ownGroupOffset.y);
    }
    return {std::move(layer),
            {{"nextlayerid", std::max(layerId + 1, counter("nextlayerid"))},
             {"nextobjectid", std::max(writer.nextObjectId(), counter("nextobjectid"))}}};
}

/// False if `holder` has no layer of ours, at any depth.
bool replaceJsonLayer(Json& holder, const Json& replacement)
{
    const auto layers = std::ranges::find(holder.editMembers(), "layers", &JsonMember::key);
    if (layers == holder.editMembers().end())
        return false;
    return std::ranges::any_of(layers->value.editItems(), [&](Json& layer) {
        if (!isOwnPatrolLayer(layer))
            return replaceJsonLayer(layer, replacement);
        layer = replacement;
        return true;
    });
}

std::string updatedJsonMap(Json map, LayerUpdate update)
{
    if (!replaceJsonLayer(map, update.layer)) {
        Json::Array layers = map["layers"].items();
        layers.push_back(std::move(update.layer));
        map.set("layers", std::move(layers));
    }
    for (const auto& [key, value] : update.counters)
        map.set(key, value);
    return prettyJson(map);
}

/// Of the tag that starts at or just before `tag`.
void setXmlAttribute(std::string& text, std::size_t tag, const std::string& name, const std::string& value)
{
    const std::size_t end = std::min(text.find("?>", tag), text.find('>', tag));
    const std::size_t quote = text.find_first_of("\"'", text.find(name, tag));
    if (quote < end)
        text.replace(quote + 1, text.find(text[quote], quote + 1) - quote - 1, value);
    else
        text.insert(end, " " + name + "=\"" + value + "\"");
}

std::string withLineEndsOf(std::string_view model, std::string_view text)
{
    const bool isWindows = model.find("\r\n") != std::string_view::npos;
    std::string converted;
    for (const char letter : text)
        converted.append(isWindows && letter == '\n' ? "\r" : "").push_back(letter);
    return converted;
}

/// Where the end tag of an element that has children starts.
std::size_t endTagOf(pugi::xml_node element, const std::string& text)
{
    pugi::xml_node last = element;
    while (!last.last_child().empty())
        last = last.last_child();
    return text.find(std::string("</") + element.name(), static_cast<std::size_t>(last.offset_debug()));
}

std::string updatedXmlMap(std::string text, const LayerUpdate& update)
{
    pugi::xml_document document;
    document.load_buffer(text.data(), text.size(), pugi::parse_default | pugi::parse_comments, pugi::encoding_utf8);
    const pugi::xml_node root = document.document_element();
    const pugi::xml_node old = root.find_node([](pugi::xml_node node) {
        const pugi::xml_node marker = node.child("properties").find_child_by_attribute("name", own::marker);
        return std::string_view(node.name()) == "objectgroup" &&
               std::string_view(marker.attribute("value").value()) == own::patrols;
    });

    const auto rootTag = static_cast<std::size_t>(root.offset_debug());
    const std::string layer = tmxLayerText(update.layer);
    if (!old.empty()) {
        const auto first = static_cast<std::size_t>(old.offset_debug()) - 1;
        text.replace(first, text.find('>', endTagOf(old, text)) + 1 - first, withLineEndsOf(text, layer));
    } else if (const std::size_t end = endTagOf(root, text); end != std::string::npos) {
        text.insert(end, withLineEndsOf(text, " " + layer + "\n"));
    } else {
        text.replace(text.find("/>", rootTag), 2, withLineEndsOf(text, ">\n " + layer + "\n</map>"));
    }
    for (const auto& [key, value] : update.counters)
        setXmlAttribute(text, rootTag, key, scalarText(value));
    const std::string declaration = text.starts_with("<?xml") ? foldedCase(text.substr(0, text.find('>'))) : "";
    if (declaration.find("encoding") != std::string::npos && declaration.find("utf-8") == std::string::npos)
        setXmlAttribute(text, 0, "encoding", "UTF-8");
    return text;
}

} // namespace

std::string withPatrolLayer(std::string text, const Level& level, MapReading& reading)
{
    Json map = parseTiledDocument(text, reading.fileName());
    LayerUpdate update = layerUpdateFor(map, level, reading);
    return looksLikeXml(text) ? updatedXmlMap(std::move(text), update)
                              : updatedJsonMap(std::move(map), std::move(update));
}

} // namespace patrol
