#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Each format is described once, here, for the importer, the exporter, the command line and the file dialogs.
// To add one, add a value to FileFormat and its row to rowOf().
namespace patrol {

class MapReading;
struct EditRequest;
struct EditedMap;
struct Level;

enum class FileFormat : std::uint8_t {
    Level,
    TiledXml,
    TiledJson,
    TiledWorld,
    Ldtk,
    Grid,
    WaypointCsv,
    Godot,
    Unity,
    Count
};

struct FormatRow {
    using Extensions = std::vector<std::string_view>;
    /// Looks for telling words, not at the structure, so that a file that is cut short is refused as what it is.
    using Sniff = bool (*)(std::string_view text);
    /// Fills in the reading's map.
    using Read = void (*)(std::string_view text, MapReading& reading);
    /// Replaces the file whole, if that loses nothing.
    using Write = void (*)(const Level& level, const std::filesystem::path& file);
    using Update = EditedMap (*)(const EditRequest& request);

    /// A constructor, so that no part can be left out. What the format cannot do is null.
    FormatRow(const char* englishName, Extensions own, Extensions shared, Sniff sniffer, Read reader, Write writer,
              Update updater);

    const char* name;            ///< English; show it through localise().
    Extensions extensions;       ///< In lower case. The first is the usual one, and the one that is written.
    Extensions sharedExtensions; ///< Other formats', which it may go by if `sniff` says so.
    Sniff sniff;
    Read read; ///< Null for a level, which is not a foreign map.
    Write write;
    Update update;
};

const FormatRow& formatRow(FileFormat format);
std::vector<FileFormat> allFormats();

/// By its extension alone, in any letter case. Plain .json counts as a level.
std::optional<FileFormat> formatByExtension(const std::filesystem::path& file);

/// Whether a file of this format may have this name.
bool mayBeCalled(FileFormat format, const std::filesystem::path& file);

/// Of a file to be read: by its extension, and by its content where formats share that. What is not recognised counts
/// as a level, so that the level reader says what is wrong with it.
FileFormat formatOf(const std::filesystem::path& file);

/// Every extension that can be read, once each.
std::vector<std::string_view> readableExtensions();
/// The usual extension of each format that can be written.
std::vector<std::string_view> writableExtensions();

} // namespace patrol
