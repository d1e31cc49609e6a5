#pragma once

#include "core/base/diagnostic.h"
#include "core/exchange/exchange.h"
#include "core/model/level.h"
#include "core/simulation/replay/replay.h"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

// A reader may refuse its input, by a FileError. What it accepts must save, load again and simulate.
namespace patrol::fuzz {

/// Aborts, which libFuzzer reports as a finding, unless `holds`.
void require(bool holds, std::string_view what);

/// What `read` makes of the bytes, or nothing if it refuses them.
template <typename Reader>
auto attempt(const std::uint8_t* data, std::size_t size, const Reader& read)
{
    using Result = std::optional<decltype(read(std::string_view()))>;
    try {
        return Result(read(std::string_view(reinterpret_cast<const char*>(data), size)));
    } catch (const FileError&) {
        return Result();
    }
}

void simulateBriefly(Level level, const Replay& replay);

void exerciseLevel(Level level);

/// A map is read with its art, as the editor reads it.
void exerciseReader(const std::uint8_t* data, std::size_t size, FileFormat format);

} // namespace patrol::fuzz
