#include "core/base/random.h"

#include <boost/random/uniform_01.hpp>
#include <boost/random/uniform_int_distribution.hpp>

namespace patrol {

Random::Random(Seed seed, std::string_view streamName) : m_state(seed)
{
    m_state = (*this)();
    for (const char letter : streamName)
        m_state = (*this)() ^ static_cast<unsigned char>(letter);
}

// Boost's distributions, because the standard library's differ between vendors.
double Random::between(double low, double high)
{
    return low + (high - low) * boost::random::uniform_01<double>()(*this);
}

int Random::integer(int low, int high)
{
    return boost::random::uniform_int_distribution<int>(low, high)(*this);
}

// SplitMix64, which Boost 1.74 lacks.
Random::result_type Random::operator()()
{
    m_state += 0x9e3779b97f4a7c15U;
    std::uint64_t mixed = m_state;
    mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
    return mixed ^ (mixed >> 31U);
}

} // namespace patrol
