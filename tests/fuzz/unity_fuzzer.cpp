#include "tests/fuzz/exercise.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    patrol::fuzz::exerciseReader(data, size, patrol::FileFormat::Unity);
    return 0;
}
