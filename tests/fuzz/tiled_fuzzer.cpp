#include "tests/fuzz/exercise.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using patrol::FileFormat;
    patrol::fuzz::exerciseReader(data, size, size > 0 && data[0] == '{' ? FileFormat::TiledJson : FileFormat::TiledXml);
    return 0;
}
