#include "core/formats/json/json_limits.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/json/json_scanning.h"

#include <algorithm>
#include <bit>
#include <vector>

namespace patrol {

namespace {

/// Two bytes of text can become forty of tree. With the text itself, this keeps parsing within 1 GB.
constexpr std::size_t jsonTreeBytes = std::size_t{768} << 20U;
constexpr std::size_t allocationOverhead = 16;

std::size_t heapBytesOfText(std::size_t length)
{
    return length < sizeof(std::string) / 2 ? 0 : length + 2 * allocationOverhead;
}

/// Whether it can be part of a number, true, false or null.
bool isJsonWordLetter(char letter)
{
    return ('0' <= letter && letter <= '9') || letter == '.' || letter == '-' || ('a' <= letter && letter <= 'z') ||
           letter == '+' || letter == 'E';
}

class JsonSurvey {
public:
    JsonSurvey(std::string_view text, std::span<const ListLimit> listLimits)
        : m_text(text), m_listLimits(listLimits), m_listed(listLimits.size())
    {
    }

    void run()
    {
        do
            m_offset = pastJsonBlank(m_text, m_offset);
        while (m_offset < m_text.size() && takeToken() && !m_frames.empty());

        // Last, because a limit on a count tells the user more.
        if (m_peakBytes > m_allowedBytes) {
            throw JsonFault{m_peakOffset, localise("The file holds more values than fit in the memory limit of {0} MB.",
                                                   m_allowedBytes >> 20U)};
        }
    }

private:
    /// An array or object that is still open.
    struct Frame {
        bool isObject = false;
        const ListLimit* limit = nullptr;
        std::size_t values = 0;
        bool hasKey = false; ///< The next value is that of `key`.
        std::string_view key;
    };

    /// False at something that the parser is sure to refuse, past which the counts would mean nothing.
    bool takeToken()
    {
        switch (const char letter = m_text[m_offset]) {
        case ',':
        case ':':
            ++m_offset;
            return true;
        case '[':
        case '{':
            return open(letter == '{');
        case ']':
        case '}':
            return close(letter == '}');
        case '"':
            return takeString();
        default:
            return takeWord();
        }
    }

    bool open(bool isObject)
    {
        if (!countValue(allocationOverhead))
            return false;
        if (m_frames.size() == limits::nestingDepth)
            throw JsonFault{m_offset, localise("The nesting is deeper than the limit of {0}.", limits::nestingDepth)};
        m_frames.push_back({isObject, isObject ? nullptr : limitOfNextList()});
        ++m_offset;
        return true;
    }

    bool close(bool isObject)
    {
        if (m_frames.empty() || m_frames.back().isObject != isObject)
            return false;
        m_frames.pop_back();
        ++m_offset;
        return true;
    }

    bool takeString()
    {
        const std::size_t start = m_offset + 1;
        std::size_t end = pastPlainJsonText(m_text, start);
        while (end < m_text.size() && m_text[end] == '\\')
            end = pastPlainJsonText(m_text, end + 2);
        if (end >= m_text.size() || m_text[end] != '"')
            return false;
        m_offset = end + 1;
        if (!wantsKey())
            return countValue(heapBytesOfText(end - start));
        m_frames.back().key = m_text.substr(start, end - start);
        m_frames.back().hasKey = true;
        m_bytes += heapBytesOfText(end - start);
        return true;
    }

    bool takeWord()
    {
        const std::size_t start = m_offset;
        while (m_offset < m_text.size() && isJsonWordLetter(m_text[m_offset]))
            ++m_offset;
        return m_offset > start && countValue(heapBytesOfText(m_offset - start));
    }

    bool wantsKey() const { return !m_frames.empty() && m_frames.back().isObject && !m_frames.back().hasKey; }

    bool countValue(std::size_t heapBytes)
    {
        if (m_frames.empty())
            return true;
        if (wantsKey())
            return false;
        Frame& frame = m_frames.back();
        if (frame.limit)
            countItem(*frame.limit);

        // A member also takes two offsets, to find a repeated key. A full vector holds its items twice while it grows.
        const std::size_t each = frame.isObject ? sizeof(JsonMember) : sizeof(Json);
        const std::size_t forKeys = frame.isObject ? 2 * sizeof(std::size_t) : 0;
        const std::size_t briefly = frame.values * (forKeys + (std::has_single_bit(frame.values) ? each : 0));
        m_bytes += each + heapBytes;
        if (m_bytes + briefly > m_peakBytes) {
            m_peakBytes = m_bytes + briefly;
            m_peakOffset = m_offset;
        }
        ++frame.values;
        frame.hasKey = false;
        return true;
    }

    void countItem(const ListLimit& limit)
    {
        if (++m_listed[static_cast<std::size_t>(&limit - m_listLimits.data())] > limit.most)
            throw JsonFault{m_offset, limit.cause};
        m_allowedBytes += limit.spareBytesEach;
    }

    const ListLimit* limitOfNextList() const
    {
        if (m_frames.empty() || !m_frames.back().isObject)
            return nullptr;
        const auto leadsHere = [this](std::string_view path) {
            if (!path.ends_with(m_frames.back().key))
                return false;
            for (const Frame& frame : m_frames) {
                const std::string_view step = frame.isObject ? frame.key : "[].";
                if (!path.starts_with(step))
                    return false;
                path.remove_prefix(step.size());
            }
            return path.empty();
        };
        const auto found = std::ranges::find_if(
            m_listLimits, [&](const ListLimit& limit) { return std::ranges::any_of(limit.lists, leadsHere); });
        return found == m_listLimits.end() ? nullptr : &*found;
    }

    std::string_view m_text;
    std::span<const ListLimit> m_listLimits;
    std::vector<std::size_t> m_listed; ///< The items so far under each limit.
    std::vector<Frame> m_frames;
    std::size_t m_offset = 0;
    std::size_t m_bytes = 0;
    std::size_t m_peakBytes = 0;
    std::size_t m_peakOffset = 0;
    std::size_t m_allowedBytes = jsonTreeBytes;
};

} // namespace

void enforceJsonLimits(std::string_view text, std::span<const ListLimit> listLimits)
{
    JsonSurvey(text, listLimits).run();
}

} // namespace patrol
