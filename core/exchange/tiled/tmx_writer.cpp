#include "core/exchange/tiled/tmx_writer.h"

#include "core/exchange/scanning.h"

#include <pugixml.hpp>

#include <algorithm>
#include <initializer_list>
#include <sstream>

namespace patrol {

namespace {

void addTmxAttribute(pugi::xml_node element, const char* name, std::string text)
{
    // XML has no way at all to write the other control characters.
    std::ranges::replace_if(
        text,
        [](char letter) {
            return static_cast<unsigned char>(letter) < ' ' && blanks.find(letter) == std::string_view::npos;
        },
        ' ');
    element.append_attribute(name) = text.c_str();
}

pugi::xml_node addTmxElement(pugi::xml_node parent, const char* name, const Json& source,
                             std::initializer_list<const char*> attributes)
{
    pugi::xml_node element = parent.append_child(name);
    for (const char* key : attributes) {
        if (std::string text = scalarText(source[key]); !text.empty())
            addTmxAttribute(element, key, std::move(text));
    }
    if (source["properties"].items().empty())
        return element;

    const pugi::xml_node list = element.append_child("properties");
    for (const Json& property : source["properties"].items()) {
        const Json& value = property["value"];
        const std::string flag = value.flag() ? "true" : "false";
        addTmxAttribute(addTmxElement(list, "property", property, {"name", "type"}), "value",
                        value.isBool() ? flag : scalarText(value));
    }
    return element;
}

void addTmxLayer(pugi::xml_node parent, const Json& layer)
{
    const pugi::xml_node group =
        addTmxElement(parent, "objectgroup", layer, {"color", "id", "name", "offsetx", "offsety"});
    for (const Json& object : layer["objects"].items()) {
        pugi::xml_node element = addTmxElement(group, "object", object, {"id", "name", "type", "x", "y"});
        if (object["point"].flag())
            element.append_child("point");
        for (const char* shape : {"polygon", "polyline"}) {
            std::string points;
            for (const Json& point : object[shape].items())
                points.append(points.empty() ? "" : " ")
                    .append(scalarText(point["x"]))
                    .append(",")
                    .append(scalarText(point["y"]));
            if (!points.empty())
                addTmxAttribute(element.append_child(shape), "points", std::move(points));
        }
    }
}

std::string printedTmx(pugi::xml_node node, unsigned depth)
{
    std::ostringstream text;
    node.print(text, " ", pugi::format_indent, pugi::encoding_utf8, depth);
    return std::move(text).str();
}

} // namespace

std::string tmxMapText(const Json& map)
{
    pugi::xml_document document;
    const pugi::xml_node root = addTmxElement(document, "map", map,
                                              {"version", "orientation", "renderorder", "width", "height", "tilewidth",
                                               "tileheight", "nextlayerid", "nextobjectid"});
    addTmxAttribute(root, "infinite", map["infinite"].flag() ? "1" : "0");
    for (const Json& layer : map["layers"].items())
        addTmxLayer(root, layer);
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + printedTmx(root, 0);
}

std::string tmxLayerText(const Json& layer)
{
    pugi::xml_document document;
    addTmxLayer(document, layer);
    return std::string(withoutBlanks(printedTmx(document.document_element(), 1)));
}

} // namespace patrol
