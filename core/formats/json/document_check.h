#pragma once

#include "core/base/diagnostic.h"
#include "core/base/json.h"
#include "core/model/fields/fields.h"

#include <span>
#include <string>
#include <string_view>

// What the readers of levels and replays share.
namespace patrol {

constexpr std::string_view levelFormat = "patrol-level";
constexpr std::string_view replayFormat = "patrol-replay";
/// The newest. A file is written in the oldest version that can hold it.
constexpr int formatVersion = 2;

/// A place in a JSON document. It points at its parent, and is spelled out only when something is wrong.
class JsonPlace {
public:
    JsonPlace() = default;

    JsonPlace operator/(std::string_view key) const { return {this, key, noIndex}; }
    JsonPlace operator[](std::size_t index) const { return {this, {}, index}; }

    /// Such as "guards[3].route".
    std::string text() const;

private:
    static constexpr std::size_t noIndex = std::string_view::npos;

    JsonPlace(const JsonPlace* parent, std::string_view key, std::size_t index)
        : m_parent(parent), m_key(key), m_index(index)
    {
    }

    const JsonPlace* m_parent = nullptr;
    std::string_view m_key;
    std::size_t m_index = noIndex;
};

/// Reports what is wrong with one file: errors by throwing FileError, and warnings to a list.
class DocumentCheck {
public:
    DocumentCheck(std::string file, Warnings& warnings);

    [[noreturn]] void fail(const JsonPlace& place, std::string cause) const;
    void warn(const JsonPlace& place, std::string cause);

    /// Checks "format" and "version", takes them out, and returns the version.
    int takeHeader(Json& document, std::string_view format);
    int version() const { return m_version; }

    void requireObject(const Json& value, const JsonPlace& place) const;
    void requireList(const Json& value, const JsonPlace& place) const;
    void requireKey(const Json& object, std::string_view key, const JsonPlace& place) const;
    /// The value must also be one that the file's version has.
    void requireValid(const FieldInfo& field, const Json& value, const JsonPlace& place) const;
    void warnOfUnknownKey(std::string_view key, std::span<const std::string_view> known, const JsonPlace& owner);
    /// For a key that is unknown in the file's version, but not from version `since` on.
    void warnOfNewerKey(std::string_view key, int since, const JsonPlace& owner);

private:
    bool hasWarnedEnough() const;

    std::string m_file;
    Warnings& m_warnings;
    int m_version = formatVersion;
};

/// The first members of a level or a replay.
Json::Object documentHeader(std::string_view format, int version);

/// Adds a member that would otherwise be taken for a key of a newer version. It gets a number if its key is in use.
void addToProperties(Json::Object& properties, JsonMember member);

// The causes for passing the limits that both kinds of file have.
std::string tooManyAgents();
std::string tooManyPoints();

} // namespace patrol
