#include "core/base/text.h"

#include <fmt/format.h>

#include <atomic>

namespace patrol {

namespace {

std::atomic<Translator>& currentTranslator()
{
    static std::atomic<Translator> translator = nullptr;
    return translator;
}

} // namespace

void setTranslator(Translator translator)
{
    currentTranslator() = translator;
}

std::string localiseWith(const char* english, fmt::format_args arguments)
{
    const Translator translator = currentTranslator();
    try {
        return fmt::vformat(translator ? translator(english) : english, arguments);
    } catch (const fmt::format_error&) {
        // A slip in a translation must not hide the message.
        return fmt::vformat(english, arguments);
    }
}

} // namespace patrol
