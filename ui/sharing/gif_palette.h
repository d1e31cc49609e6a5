#pragma once

#include <QImage>
#include <QList>

#include <cstdint>
#include <unordered_map>

namespace patrol::ui {

/// How often each colour occurs in some frames.
class ColourHistogram {
public:
    /// `image` is RGB32.
    void add(const QImage& image);

    /// At most `count` colours: the `exact` ones, then one by one whichever colour most needs to be among them.
    /// They are all colours that occur, and never means, so flat areas keep theirs exactly.
    QList<QRgb> palette(const QList<QRgb>& exact, qsizetype count) const;

private:
    std::unordered_map<QRgb, std::uint32_t> m_counts;
};

/// Finds a palette's nearest colour. There is no dithering, which would spoil the compression.
class PaletteMatcher {
public:
    explicit PaletteMatcher(QList<QRgb> palette) : m_palette(std::move(palette)) {}

    std::uint8_t indexOf(QRgb colour);

private:
    QList<QRgb> m_palette;
    std::unordered_map<QRgb, std::uint8_t> m_known;
};

} // namespace patrol::ui
