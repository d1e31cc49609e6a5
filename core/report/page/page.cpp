#include "core/report/page/page.h"

#include "core/base/text.h"
#include "core/formats/files/xml_text.h"
#include "core/formats/json/json_text.h"
#include "core/report/data/packing.h"

#include <zlib.h>

#include <array>
#include <map>
#include <new>

namespace patrol {

namespace {

/// All that the page says itself. It refuses a word that is not here, so its test finds one that was forgotten.
constexpr std::array pageWords{
    translatable("Light or dark"),
    translatable("The level, from above"),
    translatable("Zoom out"),
    translatable("Zoom in"),
    translatable("Show it all"),
    translatable("Time"),
    translatable("Speed"),
    translatable("What to draw"),
    translatable("What to play"),
    translatable("Events"),
    translatable("Rating"),
    translatable("Problems"),
    translatable("Heat map"),
    translatable("Left out"),
    translatable("Legend"),
    translatable(
        "Space plays. The arrow keys step a second, and with Shift a frame. + and − zoom, and 0 shows it all."),
    translatable(
        "Recorded by Patrol Editor. The answers hold for a game as far as its guards follow the editor's rules."),
    translatable("off"),
    translatable("The image {0} is damaged."),
    translatable("Sight"),
    translatable("Hearing"),
    translatable("Way"),
    translatable("Routes"),
    translatable("Names"),
    translatable("Art"),
    translatable("{0} s"),
    translatable("Show the bottleneck"),
    translatable("Show how far the player gets"),
    translatable("The checks found none."),
    translatable("Error:"),
    translatable("Warning:"),
    translatable("Show on the map"),
    translatable("Hide from the map"),
    translatable("The share of the time that each place is seen. Hatched floor is never seen."),
    translatable("Player"),
    translatable("Guard"),
    translatable("Camera"),
    translatable("Vehicle"),
    translatable("Sight: {0}"),
    translatable("Wall"),
    translatable("Blocks movement"),
    translatable("Blocks sight"),
    translatable("Cover"),
    translatable("Noisy floor"),
    translatable("Safe zone"),
    translatable("Key"),
    translatable("Loot"),
    translatable("Switch"),
    translatable("Lure"),
    translatable("Set out from here"),
    translatable("Bottleneck"),
    translatable("Goal"),
    translatable("Route"),
    translatable("Door"),
    translatable("Locked door"),
    translatable("Dark"),
    translatable("Light"),
    translatable("Seen {0}% of the time"),
    translatable("Never seen"),
    translatable("When to go"),
    translatable("Pause"),
    translatable("Play"),
};

std::string deflated(std::string_view text)
{
    uLongf size = compressBound(static_cast<uLong>(text.size()));
    std::string bytes(size, '\0');
    if (compress(reinterpret_cast<Bytef*>(bytes.data()), &size, reinterpret_cast<const Bytef*>(text.data()),
                 static_cast<uLong>(text.size())) != Z_OK)
        throw std::bad_alloc();
    bytes.resize(size);
    return bytes;
}

/// In one pass, so that a name that looks like a slot stays as it is.
std::string withSlotsFilled(std::string_view text, const std::map<std::string_view, std::string>& slots)
{
    std::string filled;
    for (std::size_t open = text.find("<%"); open != std::string_view::npos; open = text.find("<%")) {
        const std::size_t close = text.find("%>", open);
        filled.append(text.substr(0, open)).append(slots.at(text.substr(open + 2, close - open - 2)));
        text.remove_prefix(close + 2);
    }
    return filled.append(text);
}

} // namespace

std::string pageHtml(const PageHeading& heading, Json data)
{
    Json::Object words;
    for (const char* english : pageWords)
        words.push_back({english, localise(english, "{0}")});
    data.set("words", std::move(words));

    std::string summary;
    for (const std::string& line : heading.summary)
        summary += (summary.empty() ? "" : " ") + line;
    const std::string needs = localise("To see this level play, open the file in a web browser from 2023 or later.");
    return withSlotsFilled(pageTemplate(), {{"language", escapedForXml(heading.language)},
                                            {"title", escapedForXml(heading.title)},
                                            {"summary", escapedForXml(summary)},
                                            {"needs", escapedForXml(needs)},
                                            {"data", toBase64(deflated(compactJson(data)))}});
}

} // namespace patrol
