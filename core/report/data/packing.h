#pragma once

#include "core/base/json.h"
#include "core/model/level.h"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// How numbers and outlines are written for the page. page/packing.js reads them.
namespace patrol {

/// Whole numbers as text, each as its difference from the one before, so that steady motion compresses to little.
/// A difference is zigzag-coded, and written five bits to a base64 digit, the lowest first. The sixth bit says that
/// more follow.
class Series {
public:
    void add(std::int64_t value);
    const std::string& text() const { return m_text; }

private:
    std::string m_text;
    std::int64_t m_last = 0;
};

struct PagePoint {
    std::int64_t x = 0;
    std::int64_t y = 0;

    bool operator==(const PagePoint&) const = default;
};

using Outlines = std::vector<std::vector<Vec2>>;

/// The page's coordinates: whole numbers from the top left of the level's bounds, fine enough to zoom in on a guard.
class PageSpace {
public:
    explicit PageSpace(const Level& level);

    /// How many of the page's steps make one of the level's units.
    double scale() const { return m_scale; }
    Vec2 exact(Vec2 place) const { return (place - m_origin) * m_scale; }
    PagePoint rounded(Vec2 place) const;

    Json place(Vec2 place) const;
    /// As x, y, width and height.
    Json area(const Rect& area) const;
    /// The outlines, with spaces between them. Each is the differences of its points' x and y in turn, from `anchor`.
    std::string shape(const Outlines& outlines, PagePoint anchor = {}) const;

private:
    Vec2 m_origin;
    double m_scale;
};

std::string toBase64(std::string_view bytes);

} // namespace patrol
