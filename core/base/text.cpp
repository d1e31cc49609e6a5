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

/// A message may quote a file's own text, which can be megabytes long. Its two ends say what is wrong.
std::string withoutLongMiddle(std::string message)
{
    constexpr std::size_t longest = 4000;
    constexpr std::size_t keptAtEachEnd = 200;
    if (message.size() <= longest)
        return message;
    const auto characterStart = [&message](std::size_t offset) {
        while (offset > 0 && (static_cast<unsigned char>(message[offset]) & 0xc0U) == 0x80U)
            --offset;
        return offset;
    };
    return message.substr(0, characterStart(keptAtEachEnd)) + "..." +
           message.substr(characterStart(message.size() - keptAtEachEnd));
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
        return withoutLongMiddle(fmt::vformat(translator ? translator(english) : english, arguments));
    } catch (const fmt::format_error&) {
        // A slip in a translation must not hide the message.
        return withoutLongMiddle(fmt::vformat(english, arguments));
    }
}

} // namespace patrol
