#pragma once

#include <QColor>
#include <QPalette>

#include <array>
#include <cstddef>
#include <cstdint>

namespace patrol::ui {

enum class Theme : std::uint8_t { Light, Dark };

Theme themeOf(const QPalette& palette);
/// Gives the whole application this look.
void applyTheme(Theme theme);

/// The colours of all that is drawn rather than styled: the canvas, the timeline, graphs and plots.
struct Colours {
    QColor outside; ///< Beyond the level's bounds.
    QColor floor;
    QColor grid;
    QColor majorGrid;
    QColor ink;
    QColor faintInk;
    QColor wall;
    QColor wallEdge;
    QColor fence;   ///< Blocks movement only.
    QColor curtain; ///< Blocks sight only.
    QColor route;
    QColor player;
    QColor vehicle;
    QColor selection;
    QColor good; ///< The goal, safe zones, an escape.
    QColor caution;
    QColor danger;
    QColor door;
    QColor cover;
    QColor noise; ///< Noisy floors, lures and throws.
    QColor shade; ///< Laid over the ground in the dark, so translucent.
    QColor glow;
    std::array<QColor, 6> routes;

    /// Of the level's route with this index, and of its guards.
    const QColor& ofRoute(std::size_t index) const { return routes.at(index % routes.size()); }
};

const Colours& coloursOf(Theme theme);

inline const Colours& coloursOf(const QPalette& palette)
{
    return coloursOf(themeOf(palette));
}

inline QColor withAlpha(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}

} // namespace patrol::ui
