#include "core/exchange/profiles/profile.h"
#include "core/formats/json/json_text.h"
#include "tests/fuzz/exercise.h"

namespace {

/// Has something for each part of a profile to act on.
constexpr std::string_view profiledMap = R"(<map width="8" height="6" tilewidth="16" tileheight="16">
<layer name="rocks" width="2" height="1"><data encoding="csv">1,2</data></layer>
<objectgroup name="things">
<object id="1" name="ann" type="Guard" x="16" y="16"><properties><property name="a" value="40"/>
<property name="b" value="up"/><property name="c" value="1,1; 3,2"/></properties></object>
<object id="2" name="east" type="Path" x="32" y="32"><polyline points="0,0 32,0 32,32"/></object>
<object id="3" name="stop1" x="64" y="16"><properties><property name="a" value="2"/></properties></object>
<object id="4" name="stop2" x="80" y="16"><properties><property name="a" value="1"/></properties></object>
<object id="5" type="Wall" y="64" width="16" height="16"><properties><property name="a" value="3"/></properties></object>
<object id="6" type="Player" x="96" y="64"/>
</objectgroup></map>)";

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace patrol;
    const auto options = fuzz::attempt(data, size, [](std::string_view bytes) { return parseProfile(bytes); });
    if (!options)
        return 0;
    const Json saved = savedOptions(*options);
    fuzz::require(Json(savedOptions(parseProfile(compactJson(saved)))) == saved, "a saved profile reads alike");
    if (auto level = fuzz::attempt(data, size, [&](std::string_view) {
            return importBytes(profiledMap, FileFormat::TiledXml, *options).level;
        }))
        fuzz::exerciseLevel(std::move(*level));
    return 0;
}
