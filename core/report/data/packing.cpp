#include "core/report/data/packing.h"

#include "core/model/lookup.h"

#include <algorithm>
#include <cmath>

namespace patrol {

namespace {

constexpr std::string_view base64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

void appendDifference(std::string& text, std::int64_t difference)
{
    auto bits = static_cast<std::uint64_t>(difference < 0 ? -2 * difference - 1 : 2 * difference);
    for (; bits >= 32; bits /= 32)
        text += base64Digits[32 + bits % 32];
    text += base64Digits[bits];
}

double scaleFor(const Level& level)
{
    constexpr double fewestSteps = 4000;
    constexpr double mostSteps = 1'000'000; // A canvas works in single precision.
    constexpr double stepsInBody = 16;
    const Behaviour* first = level.guards.empty() ? nullptr : findBehaviour(level, level.guards.front().behaviour);
    const double radius = first ? first->radius : level.player.value_or(Player()).radius;
    const double side = std::max(level.bounds.width, level.bounds.height);
    return std::clamp(radius > 0 ? stepsInBody / radius : 0, fewestSteps / side, mostSteps / side);
}

} // namespace

void Series::add(std::int64_t value)
{
    appendDifference(m_text, value - m_last);
    m_last = value;
}

PageSpace::PageSpace(const Level& level) : m_origin(level.bounds.least()), m_scale(scaleFor(level)) {}

PagePoint PageSpace::rounded(Vec2 place) const
{
    const auto whole = [](double value) { return std::llround(std::clamp(value, -1e9, 1e9)); };
    const Vec2 point = exact(place);
    return {whole(point.x), whole(point.y)};
}

Json PageSpace::place(Vec2 place) const
{
    const PagePoint point = rounded(place);
    return Json::Array{point.x, point.y};
}

Json PageSpace::area(const Rect& area) const
{
    const Vec2 corner = exact(area.least());
    return Json::Array{corner.x, corner.y, area.width * m_scale, area.height * m_scale};
}

std::string PageSpace::shape(const Outlines& outlines, PagePoint anchor) const
{
    std::string text;
    for (const std::vector<Vec2>& outline : outlines) {
        if (!text.empty() && !outline.empty())
            text += ' ';
        PagePoint last = anchor;
        for (const Vec2& corner : outline) {
            const PagePoint point = rounded(corner);
            if (point == last && &corner != outline.data())
                continue;
            appendDifference(text, point.x - last.x);
            appendDifference(text, point.y - last.y);
            last = point;
        }
    }
    return text;
}

std::string toBase64(std::string_view bytes)
{
    std::string text;
    text.reserve(bytes.size() / 3 * 4 + 4);
    for (std::size_t start = 0; start < bytes.size(); start += 3) {
        const std::string_view group = bytes.substr(start, 3);
        std::uint32_t bits = 0;
        for (std::size_t i = 0; i < 3; ++i)
            bits = bits << 8U | (i < group.size() ? static_cast<unsigned char>(group[i]) : 0U);
        for (std::size_t i = 0; i < 4; ++i)
            text += i <= group.size() ? base64Digits[bits >> (18 - 6 * i) & 63U] : '=';
    }
    return text;
}

} // namespace patrol
