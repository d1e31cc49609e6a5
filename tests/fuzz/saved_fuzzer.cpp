#include "core/api/patrol/encounter.h"
#include "core/api/session.h"
#include "core/base/checksum.h"
#include "tests/fuzz/exercise.h"

#include <algorithm>
#include <string>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace patrol;
    static const Session start(readLevel(PATROL_SOURCE_DIR "/tests/core/api/samples/vault.patrol.json"), 1);
    // The checksum is made good, or no mutation would get past it.
    std::string bytes(reinterpret_cast<const char*>(data), size - std::min(size, checksumOf({}).size()));
    bytes += checksumOf(bytes);
    Session session = start;
    try {
        session.restore(bytes);
    } catch (const RestoreError&) {
        return 0;
    }
    Session twin = start;
    twin.restore(session.save());
    for (int tick = 0; tick < 16; ++tick) {
        session.step();
        twin.step();
    }
    fuzz::require(twin.world().hash() == session.world().hash(), "save then restore changes nothing");
    return 0;
}
