#include "ui/sharing/gif_palette.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <span>
#include <vector>

namespace patrol::ui {

namespace {

constexpr std::size_t mostCandidateColours = 40'000;

/// Squared, and weighted roughly as the eye does.
int colourDistance(QRgb one, QRgb other)
{
    const int red = qRed(one) - qRed(other);
    const int green = qGreen(one) - qGreen(other);
    const int blue = qBlue(one) - qBlue(other);
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

} // namespace

void ColourHistogram::add(const QImage& image)
{
    const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()),
                           static_cast<std::size_t>(image.sizeInBytes()) / sizeof(QRgb));
    for (std::size_t start = 0, end = 0; start < pixels.size(); start = end) {
        while (end < pixels.size() && pixels[end] == pixels[start])
            ++end;
        m_counts[pixels[start]] += static_cast<std::uint32_t>(end - start);
    }
}

QList<QRgb> ColourHistogram::palette(const QList<QRgb>& exact, qsizetype count) const
{
    struct Candidate {
        double weight = 0;
        QRgb colour = 0;
        double need = std::numeric_limits<double>::max(); ///< Its weight times its distance from the palette.
    };
    std::vector<Candidate> candidates;
    candidates.reserve(m_counts.size());
    // Less than in proportion, so that the edges of lines and text get their share.
    for (const auto& [colour, pixels] : m_counts)
        candidates.push_back({std::pow(pixels, 0.75), colour});
    std::ranges::sort(candidates, std::greater(),
                      [](const Candidate& one) { return std::pair(one.weight, one.colour); });
    candidates.resize(std::min(candidates.size(), mostCandidateColours));

    QList<QRgb> chosen;
    const auto choose = [&](QRgb colour) {
        chosen << colour;
        for (Candidate& candidate : candidates)
            candidate.need = std::min(candidate.need, candidate.weight * colourDistance(candidate.colour, colour));
    };
    for (const QRgb colour : exact) {
        if (chosen.size() < count && !chosen.contains(colour))
            choose(colour);
    }
    while (chosen.size() < count && !candidates.empty()) {
        const auto neediest = std::ranges::max_element(candidates, {}, &Candidate::need);
        if (neediest->need == 0)
            break;
        choose(neediest->colour);
    }
    return chosen;
}

std::uint8_t PaletteMatcher::indexOf(QRgb colour)
{
    const auto [known, isNew] = m_known.try_emplace(colour);
    if (isNew) {
        const auto nearest = std::ranges::min_element(std::as_const(m_palette), {},
                                                      [&](QRgb own) { return colourDistance(own, colour); });
        known->second = static_cast<std::uint8_t>(nearest - m_palette.cbegin());
    }
    return known->second;
}

} // namespace patrol::ui
