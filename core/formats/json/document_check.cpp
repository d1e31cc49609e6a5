#include "core/formats/json/document_check.h"

#include "core/base/text.h"
#include "core/formats/files/text_encoding.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <utility>

namespace patrol {

namespace {

constexpr std::size_t mostWarnings = 100;
constexpr std::size_t longestComparedKey = 40;

/// Levenshtein's distance, blind to letter case.
std::size_t spellingDistance(std::string_view a, std::string_view b)
{
    b = b.substr(0, longestComparedKey);
    std::array<std::size_t, longestComparedKey + 1> row{};
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : a.substr(0, longestComparedKey)) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 0; i < b.size(); ++i) {
            const std::size_t replacing = diagonal + ((letter | 0x20) == (b[i] | 0x20) ? 0 : 1);
            diagonal = std::exchange(row[i + 1], std::min({replacing, row[i] + 1, row[i + 1] + 1}));
        }
    }
    return row[b.size()];
}

std::string wrongFormatCause(const Json& given, std::string_view wanted)
{
    if (given.text() == replayFormat)
        return localise("This is a replay, not a level.");
    if (given.text() == levelFormat)
        return localise("This is a level, not a replay.");
    return localise("This must be \"{0}\". The file seems to be of another kind.", wanted);
}

} // namespace

std::string JsonPlace::text() const
{
    if (!m_parent)
        return {};
    const std::string above = m_parent->text();
    if (m_index != noIndex)
        return above + '[' + std::to_string(m_index) + ']';
    return above + (above.empty() ? "" : ".") + std::string(m_key);
}

DocumentCheck::DocumentCheck(std::string file, Warnings& warnings) : m_file(std::move(file)), m_warnings(warnings) {}

void DocumentCheck::fail(const JsonPlace& place, std::string cause) const
{
    throw FileError({m_file, place.text(), std::move(cause)});
}

void DocumentCheck::warn(const JsonPlace& place, std::string cause)
{
    if (m_warnings.size() == mostWarnings)
        m_warnings.push_back({m_file, {}, localise("There are more warnings than these {0}.", mostWarnings)});
    else if (!hasWarnedEnough())
        m_warnings.push_back({m_file, place.text(), std::move(cause)});
}

bool DocumentCheck::hasWarnedEnough() const
{
    return m_warnings.size() > mostWarnings;
}

int DocumentCheck::takeHeader(Json& document, std::string_view format)
{
    const JsonPlace top;
    if (!document.isObject())
        fail(top, localise("The file must hold one JSON object, whose \"format\" is \"{0}\".", format));
    if (document["format"].text() != format)
        fail(top / "format", wrongFormatCause(document["format"], format));

    requireKey(document, "version", top);
    const double version = document["version"].number();
    if (version < 1 || version != std::floor(version))
        fail(top / "version", localise("This must be a whole number such as {0}, without quotes.", formatVersion));
    if (version > formatVersion) {
        fail(top / "version", localise("The file is of version {0}, and needs a newer Patrol Editor. This one reads "
                                       "up to version {1}.",
                                       version, formatVersion));
    }
    document.remove("format");
    document.remove("version");
    m_version = static_cast<int>(version);
    return m_version;
}

void DocumentCheck::requireObject(const Json& value, const JsonPlace& place) const
{
    if (!value.isObject())
        fail(place, localise("This must be an object, in curly brackets."));
}

void DocumentCheck::requireList(const Json& value, const JsonPlace& place) const
{
    if (!value.isArray())
        fail(place, localise("This must be a list, in square brackets."));
}

void DocumentCheck::requireKey(const Json& object, std::string_view key, const JsonPlace& place) const
{
    if (object.find(key))
        return;
    for (const JsonMember& member : object.members()) {
        if (spellingDistance(member.key, key) <= (key.size() + 1) / 3)
            fail(place / key, localise("This is missing. Is {0} a slip for it?", quotedExcerpt(member.key)));
    }
    fail(place / key, localise("This is missing."));
}

void DocumentCheck::requireValid(const FieldInfo& field, const Json& value, const JsonPlace& place) const
{
    if (auto problem = problemWith(field, value))
        fail(place, std::move(*problem));
    if (const int needed = versionNeeded(field, value); needed > m_version)
        fail(place, localise("This needs version {0} of the format. Set the file's \"version\" to {0}.", needed));
}

void DocumentCheck::warnOfUnknownKey(std::string_view key, std::span<const std::string_view> known,
                                     const JsonPlace& owner)
{
    // Text editors find a file's schema by this key.
    if (hasWarnedEnough() || key == "$schema")
        return;
    const std::string_view nearest = std::ranges::min(known, {}, [key](std::string_view other) {
        return std::pair(spellingDistance(key, other), key.size() != other.size());
    });
    warn(owner, localise("The key {0} is unknown and has no effect. The nearest known key is \"{1}\".",
                         quotedExcerpt(key), nearest));
}

void DocumentCheck::warnOfNewerKey(std::string_view key, int since, const JsonPlace& owner)
{
    if (!hasWarnedEnough()) {
        warn(owner,
             localise("The key {0} is unknown in a version {1} file and has no effect. It belongs to version {2}: "
                      "to use it, set the file's \"version\" to {2}.",
                      quotedExcerpt(key), m_version, since));
    }
}

Json::Object documentHeader(std::string_view format, int version)
{
    return {{"format", std::string(format)}, {"version", version}};
}

void addToProperties(Json::Object& properties, JsonMember member)
{
    const std::string wanted = member.key;
    for (int number = 2; std::ranges::find(properties, member.key, &JsonMember::key) != properties.end(); ++number)
        member.key = wanted + std::to_string(number);
    properties.push_back(std::move(member));
}

std::string tooManyAgents()
{
    return localise("There are more guards and vehicles than the limit of 200,000.");
}

std::string tooManyPoints()
{
    return localise("There are more points than the limit of 2,000,000.");
}

} // namespace patrol
