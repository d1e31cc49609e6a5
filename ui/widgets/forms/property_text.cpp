#include "ui/widgets/forms/property_text.h"

#include "core/base/limits.h"
#include "core/formats/json/json_text.h"
#include "ui/document/conversions.h"

#include <algorithm>

namespace patrol::ui {

namespace {

std::size_t nestingOf(const Json& value)
{
    std::size_t deepest = 0;
    for (const Json& item : value.items())
        deepest = std::max(deepest, nestingOf(item));
    for (const JsonMember& member : value.members())
        deepest = std::max(deepest, nestingOf(member.value));
    return deepest + 1;
}

} // namespace

Json typedProperty(const QString& text)
{
    // In the file, a property already lies up to this deep.
    constexpr std::size_t depthInFile = 8;
    std::string utf8 = text.toStdString();
    try {
        Warnings warnings;
        Json value = parseJson(utf8, {}, warnings);
        if (warnings.empty() && nestingOf(value) + depthInFile <= limits::nestingDepth)
            return value;
        return utf8;
    } catch (const FileError&) {
        return utf8;
    }
}

QString propertyText(const Json& value)
{
    QString bare = toQString(value.text());
    if (value.isString() && !bare.contains(u'\n') && typedProperty(bare) == value)
        return bare;
    return toQString(compactJson(value));
}

} // namespace patrol::ui
