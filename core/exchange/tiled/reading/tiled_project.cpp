#include "core/exchange/tiled/reading/tiled_project.h"

#include "core/base/text.h"
#include "core/exchange/tiled/tiled_document.h"
#include "core/exchange/tiled/tiled_parts.h"
#include "core/formats/files/files.h"
#include "core/formats/json/json_text.h"

#include <algorithm>

namespace patrol {

namespace {

/// Of several in one folder, the first by name.
std::filesystem::path projectAbove(const std::filesystem::path& map)
{
    std::error_code failed;
    std::filesystem::path found;
    for (auto folder = std::filesystem::absolute(map, failed).lexically_normal();
         found.empty() && folder.has_relative_path();) {
        folder = folder.parent_path();
        for (std::filesystem::directory_iterator entry(folder, failed), end; !failed && entry != end;
             entry.increment(failed)) {
            if (std::error_code ignored; entry->path().extension() == ".tiled-project" &&
                                         entry->is_regular_file(ignored) && (found.empty() || entry->path() < found))
                found = entry->path();
        }
    }
    return found;
}

} // namespace

TiledProject::TiledProject(MapReading& reading) : m_reading(reading)
{
    const std::filesystem::path file = reading.map().file.empty() ? "" : projectAbove(reading.map().file);
    try {
        if (!file.empty())
            readClasses(file);
    } catch (const FileError& error) {
        reading.warn({},
                     localise("The project cannot be read, so its classes' defaults are unknown: {0}", error.what()));
    }
}

void TiledProject::readClasses(const std::filesystem::path& file)
{
    Warnings aboutSaving;
    const Json project = parseJson(readFile(file), toUtf8(file), aboutSaving);
    for (const Json& type : project["propertyTypes"].items()) {
        for (Json member : type["members"].items()) {
            member.set("propertytype", Json(member["propertyType"]));
            m_classes[type["name"].text()].push_back(std::move(member));
        }
    }
    // Before 1.9, objects had their defaults from a file of their own.
    const std::filesystem::path types = MapReading::linkedPath(file, project["objectTypesFile"].text());
    if (!m_reading.canOpen(types))
        return;
    const Json document = parseTiledDocument(m_reading.textOf(readFile(types)), toUtf8(types));
    for (const Json& type : (document.isArray() ? document : document["objecttypes"]).items())
        m_classes.emplace(type["name"].text(), type["properties"].items());
}

Json::Array TiledProject::completed(const std::string& className, Json::Array properties, std::size_t depth) const
{
    // Tiled allows no class to hold itself, but a damaged file may.
    constexpr std::size_t deepest = 6;
    if (const auto found = m_classes.find(className); found != m_classes.end()) {
        m_reading.spendBytes(static_cast<double>(compactJson(found->second).size()), {});
        // In the JSON form, only the class tells that a member's number is a reference.
        for (Json& property : properties) {
            const auto member =
                std::ranges::find(found->second, property["name"], [](const Json& one) { return one["name"]; });
            if (member != found->second.end() && property["type"].isNull()) {
                property.set("type", (*member)["type"]);
                property.set("propertytype", (*member)["propertytype"]);
            }
        }
        properties = withInheritedProperties(std::move(properties), found->second);
    }
    for (Json& property : properties) {
        if (property["type"].text() != "class" || depth >= deepest)
            continue;
        Json::Array values;
        for (const auto& [name, value] : property["value"].members())
            values.emplace_back(Json::Object{{"name", name}, {"value", value}});
        const Json members = Json::Object{
            {"properties", completed(property["propertytype"].text(),
                                     withInheritedProperties(property["properties"].items(), values), depth + 1)}};
        property.set("properties", members["properties"]);
        property.set("value", tiledPropertiesOf(members));
    }
    return properties;
}

Json::Object TiledProject::propertiesOf(const std::string& className, const Json& owner) const
{
    if (isEmpty() || owner["properties"].isObject())
        return tiledPropertiesOf(owner);
    return tiledPropertiesOf(Json::Object{{"properties", completed(className, owner["properties"].items())}});
}

} // namespace patrol
