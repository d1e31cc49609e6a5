#include "core/formats/level/level_file.h"
#include "core/formats/level/replay_file.h"
#include "tests/fuzz/exercise.h"

namespace {

constexpr std::string_view levelForReplays = R"({
  "format": "patrol-level", "version": 2, "tickRate": 4,
  "player": {"position": [0, 0], "speed": 6, "throws": 2},
  "goal": {"position": [9, 9]},
  "walls": [{"points": [[2, -2], [4, -2], [4, 2], [2, 2]]}, {"points": [[-3, -9], [-3, 3]], "closed": false}],
  "behaviours": [{"name": "warden", "motion": {"type": "steered"}}],
  "guards": [{"name": "Patrol1", "position": [8, 0], "behaviour": "sentry"},
             {"name": "Ear", "position": [5, 4], "behaviour": "watchman"}],
  "items": [{"name": "key", "position": [0, 6], "turnsOff": ["Ear"], "for": 1}, {"name": "gold", "position": [9, 0]}],
  "doors": [{"points": [[3, 2], [3, 6]], "key": "key"}]
})";

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace patrol;
    static const Level level = parseLevel(levelForReplays).level;
    const auto replay =
        fuzz::attempt(data, size, [](std::string_view bytes) { return parseReplay(bytes, level).replay; });
    if (replay) {
        const std::string saved = replayText(*replay, level);
        fuzz::require(replayText(parseReplay(saved, level).replay, level) == saved, "open then save changes nothing");
        fuzz::simulateBriefly(level, *replay);
    }
    return 0;
}
