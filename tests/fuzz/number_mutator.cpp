// Changing bytes at random mostly breaks a file's syntax. Changing whole numbers keeps it, and so reaches the geometry
// and the simulation with repeated points, tiny sizes and values at the limits.

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <random>
#include <string>
#include <string_view>

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t capacity);

namespace {

constexpr auto awkwardNumbers =
    std::to_array<std::string_view>({// Round
                                     "0", "1", "-1", "2", "0.5", "360", "1000", "65536",
                                     // Tiny
                                     "0.000001", "1e-12", "1e-160", "5e-324",
                                     // At the limit on coordinates
                                     "9999999.999999", "10000000", "-10000000",
                                     // At the ends of types
                                     "2147483647", "-2147483648", "4294967295", "9223372036854775807", "1e308"});

/// The first one that starts at or after `offset`. It is empty if there is none.
std::string_view numberFrom(std::string_view text, std::size_t offset)
{
    const std::size_t start = text.find_first_of("-0123456789", offset);
    if (start == std::string_view::npos)
        return {};
    return text.substr(start, text.find_first_not_of("-0123456789.e", start) - start);
}

void replaceNumber(std::string& text, std::minstd_rand& random)
{
    const std::string_view old = numberFrom(text, random() % text.size());
    const std::string replacement(random() % 3 == 0 ? numberFrom(text, random() % text.size())
                                                    : awkwardNumbers[random() % awkwardNumbers.size()]);
    if (!old.empty() && !replacement.empty())
        text.replace(static_cast<std::size_t>(old.data() - text.data()), old.size(), replacement);
}

} // namespace

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t capacity,
                                               unsigned seed)
{
    std::minstd_rand random(seed);
    if (size > 0 && random() % 2 == 0) {
        std::string text(reinterpret_cast<const char*>(data), size);
        replaceNumber(text, random);
        if (text.size() <= capacity) {
            std::memcpy(data, text.data(), text.size());
            return text.size();
        }
    }
    return LLVMFuzzerMutate(data, size, capacity);
}
