#include "core/base/number_parsing.h"

#ifdef PATROL_USE_FAST_FLOAT
#include <fast_float/fast_float.h>
#endif

namespace patrol {

std::from_chars_result fromChars(std::string_view text, double& value)
{
#ifdef PATROL_USE_FAST_FLOAT
    const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), value);
    return {end, error};
#else
    return std::from_chars(text.data(), text.data() + text.size(), value);
#endif
}

} // namespace patrol
