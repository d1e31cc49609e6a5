#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace patrol {

/// 64-bit FNV-1a, as 16 hexadecimal digits. Files hold these, so it cannot change.
inline std::string checksumOf(std::string_view bytes)
{
    std::uint64_t hash = 0xcbf29ce484222325U;
    for (const char byte : bytes)
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3U;
    std::string digits;
    for (int shift = 60; shift >= 0; shift -= 4)
        digits += "0123456789abcdef"[(hash >> shift) & 15U];
    return digits;
}

} // namespace patrol
