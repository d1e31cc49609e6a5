#include "core/simulation/state_archive.h"

#include <bit>
#include <cmath>

namespace patrol {

void StateArchive::require(bool holds)
{
    if (!holds)
        throw ImpossibleState();
}

void StateArchive::transfer(double& value)
{
    const auto given = std::bit_cast<std::uint64_t>(value);
    std::uint64_t bits = 0;
    for (unsigned shift = 0; shift < 64; shift += 8) {
        auto byte = static_cast<std::uint8_t>(given >> shift);
        transferByte(byte);
        bits |= std::uint64_t{byte} << shift;
    }
    value = std::bit_cast<double>(bits);
    constexpr double largest = 1e30; // Beyond any speed that a level's limits allow, and still safe to square.
    require(std::abs(value) <= largest);
}

void StateArchive::transfer(Random& random)
{
    std::uint64_t state = random.state();
    transferNumber(state);
    random = std::bit_cast<Random>(state);
}

void StateArchive::transfer(std::string& text)
{
    text.resize(transferCount(text.size()));
    for (char& letter : text) {
        auto byte = static_cast<std::uint8_t>(letter);
        transferByte(byte);
        letter = static_cast<char>(byte);
    }
}

void StateArchive::transferByte(std::uint8_t& byte)
{
    if (!m_reading) {
        m_written.push_back(static_cast<char>(byte));
        return;
    }
    require(!m_unread.empty());
    byte = static_cast<std::uint8_t>(m_unread.front());
    m_unread.remove_prefix(1);
}

/// LEB128: seven bits a byte, the lowest first.
void StateArchive::transferNumber(std::uint64_t& number)
{
    constexpr std::uint64_t more = 0x80;
    const std::uint64_t given = number;
    number = 0;
    for (unsigned shift = 0;; shift += 7) {
        require(shift < 64);
        const std::uint64_t rest = given >> shift;
        auto byte = static_cast<std::uint8_t>(rest < more ? rest : rest | more);
        transferByte(byte);
        number |= (byte % more) << shift;
        if (byte < more)
            return;
    }
}

/// Each item takes a byte at least, so a false count cannot ask for much memory.
std::size_t StateArchive::transferCount(std::size_t count)
{
    upTo(count, m_reading ? m_unread.size() : count);
    return count;
}

} // namespace patrol
