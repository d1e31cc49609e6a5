#pragma once

#include "core/simulation/world.h"
#include "ui/canvas/frame.h"

#include <functional>
#include <vector>

namespace patrol::ui {

/// The colours that guards have had in a picture or an animation, with their states' names.
class StatesShown {
public:
    struct Entry {
        std::string colour;
        std::vector<std::string> names;
    };

    /// Returns whether any colour is new.
    bool add(const World& world);
    const std::vector<Entry>& entries() const { return m_entries; }
    bool hasHearing(const Overlays& shown) const
    {
        return shown.senses && (shown.fineLines ? m_anyCanHear : m_anyHeard);
    }

private:
    std::vector<Entry> m_entries;
    bool m_anyCanHear = false;
    bool m_anyHeard = false;
};

struct LegendEntry {
    QString text;
    /// Into a box of pixels. The frame's view maps each place to the same pixel.
    std::function<void(const Frame&, const QRectF&)> drawSwatch;
};

/// Only what the picture has.
std::vector<LegendEntry> legendOf(const World& world, const StatesShown& states, const Overlays& overlays);

} // namespace patrol::ui
