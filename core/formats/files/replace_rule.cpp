#include "core/formats/files/replace_rule.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/files/files.h"
#include "core/formats/files/text_encoding.h"
#include "core/formats/json/json_text.h"
#include "core/formats/level/level_file.h"

#include <algorithm>
#include <array>

namespace patrol {

namespace {

constexpr std::string_view whiteSpace = " \t\r\n";

std::string_view afterAny(std::string_view text, std::string_view skipped)
{
    return text.substr(std::min(text.find_first_not_of(skipped), text.size()));
}

/// Whether the text opens as `opening` and has `mark` in it. It need not parse, so a damaged file keeps its kind.
bool isMarked(std::string_view text, std::string_view opening, std::string_view mark)
{
    return afterAny(text, whiteSpace).starts_with(opening) && text.find(mark) != std::string_view::npos;
}

/// Whether the first "format" key that names one of ours names this one.
bool declaresFormat(std::string_view text, std::string_view quotedName)
{
    constexpr std::string_view key = "\"format\"";
    for (std::size_t at = text.find(key); at != std::string_view::npos; at = text.find(key, at + 1)) {
        const std::string_view value = afterAny(text.substr(at + key.size()), " \t\r\n:");
        if (value.starts_with("\"patrol-"))
            return value.starts_with(quotedName);
    }
    return false;
}

/// Designers keep waypoints in sheets of their own, so one more column makes it theirs.
bool isWaypointExport(std::string_view text)
{
    const std::string_view heading = text.substr(0, text.find_first_of("\r\n"));
    return heading == "route,x,y,wait,look,speed" || heading == "route,x,y,wait,look,speed,mode";
}

/// Ours have a comment, which follows the palette.
bool isAnimationExport(std::string_view text)
{
    constexpr std::size_t headingBytes = 4096;
    return isMarked(text.substr(0, headingBytes), "GIF89a", "Patrol Editor animation");
}

void readAsLevel(std::string_view text)
{
    parseLevel(text);
}

void readAsJson(std::string_view text)
{
    Warnings ignored;
    parseJson(text, {}, ignored);
}

/// The rest is for the map's writer to judge, since only that has an XML parser.
void readAsXmlMap(std::string_view text)
{
    const std::size_t rootEnd = text.find('>', text.find("<map"));
    const bool closesItself = rootEnd != std::string_view::npos && text[rootEnd - 1] == '/';
    if (!closesItself && text.find("</map") == std::string_view::npos)
        throw FileError({{}, lineAt(text, text.size()), localise("The map is cut short.")});
}

struct FileKind {
    const char* name = "";
    bool (*recognises)(std::string_view text) = nullptr;
    void (*read)(std::string_view text) = nullptr; ///< Throws FileError if the file is damaged. May be null.
};

/// The first row that recognises a text is its kind. An output with no row here can replace nothing.
/// Whether a Tiled map holds only our layers is for its writer to judge, since only that can read one.
constexpr auto fileKinds = std::to_array<FileKind>({
    {translatable("a PNG picture"), [](std::string_view text) { return text.starts_with("\x89PNG"); }},
    {translatable("an exported GIF animation"), isAnimationExport},
    {translatable("a report"),
     [](std::string_view text) { return isMarked(text, "<!DOCTYPE html>", "content=\"Patrol Editor report\""); }},
    {translatable("a trace"), [](std::string_view text) { return text.starts_with("tick,name,x,y,heading,"); }},
    {translatable("a coverage table"), [](std::string_view text) { return text.starts_with("x,y,shareSeen,"); }},
    {translatable("a table of trials"), [](std::string_view text) { return text.starts_with("seed,bot,outcome,"); }},
    {translatable("a table of guards"),
     [](std::string_view text) { return text.starts_with("guard,route,x,y,behaviour,"); }},
    {translatable("exported waypoints"), isWaypointExport},
    {translatable("an exported SVG picture"),
     [](std::string_view text) { return isMarked(text, "<?xml", "baseProfile=\"tiny\""); }},
    {translatable("a Tiled map in XML"),
     [](std::string_view text) { return isMarked(text, "<", "<map ") || isMarked(text, "<", "<map>"); }, readAsXmlMap},
    {translatable("a level"), [](std::string_view text) { return declaresFormat(text, "\"patrol-level\""); },
     readAsLevel},
    {translatable("a replay"), [](std::string_view text) { return declaresFormat(text, "\"patrol-replay\""); },
     readAsJson},
    {translatable("an LDtk project"), [](std::string_view text) { return isMarked(text, "{", "\"jsonVersion\""); }},
    {translatable("a Tiled map in JSON"), [](std::string_view text) { return isMarked(text, "{", "\"layers\""); },
     readAsJson},
});

const FileKind* kindOfText(std::string_view text)
{
    const auto found = std::ranges::find_if(fileKinds, [text](const FileKind& kind) { return kind.recognises(text); });
    return found == fileKinds.end() ? nullptr : &*found;
}

/// Bytes that are not text stay as they are.
std::string_view decodedIfText(std::string_view bytes, std::string& storage)
{
    try {
        return decodeText(bytes, {}, storage);
    } catch (const FileError&) {
        return bytes;
    }
}

[[noreturn]] void refuseToReplace(const std::filesystem::path& file, const std::string& cause)
{
    throw FileError(
        {toUtf8(file), {}, localise("{0} It was not replaced: choose another name, or delete it first.", cause)});
}

} // namespace

void requireReplaceable(const std::filesystem::path& file, std::string_view output)
{
    std::error_code error;
    if (!std::filesystem::is_regular_file(file, error))
        return;
    // A trace may be longer than anything that we read.
    constexpr std::size_t headingBytes = 4096;
    const bool isHuge = std::filesystem::file_size(file, error) > limits::fileBytes;
    const std::string bytes = isHuge ? readFileStart(file, headingBytes) : readFile(file);
    std::string oldStorage;
    const std::string_view old = decodedIfText(bytes, oldStorage);
    if (!isHuge && afterAny(old, whiteSpace).empty())
        return;

    std::string outputStorage;
    const FileKind* const outputKind = kindOfText(decodedIfText(output, outputStorage));
    const FileKind* const oldKind = kindOfText(old);
    if (oldKind == nullptr || outputKind == nullptr)
        refuseToReplace(file, localise("The file holds something else, which would be lost."));
    if (oldKind != outputKind) {
        refuseToReplace(file,
                        localise("The file holds {0}, not {1}.", localise(oldKind->name), localise(outputKind->name)));
    }
    if (const std::size_t marker = old.find("\n<<<<<<< "); marker != std::string_view::npos)
        refuseToReplace(file, localise("The file has a merge conflict, at {0}.", lineAt(old, marker + 1)));
    try {
        if (oldKind->read != nullptr)
            oldKind->read(old);
    } catch (const FileError& damage) {
        refuseToReplace(file, localise("The file cannot be read: {0}", damage.diagnostic().text()));
    }
}

} // namespace patrol
