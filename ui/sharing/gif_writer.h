#pragma once

#include "ui/sharing/gif_palette.h"

#include <memory>
#include <string>
#include <vector>

struct GifFileType;

namespace patrol::ui {

/// Encodes a looping GIF with one palette. Each frame holds only the pixels that have changed, and a frame in which
/// none has only lengthens the one before.
class GifWriter {
public:
    static constexpr qsizetype mostColours = 255; ///< One more index stands for a pixel that stays as it was.

    GifWriter(QSize size, const QList<QRgb>& palette);
    Q_DISABLE_COPY_MOVE(GifWriter)
    ~GifWriter();

    /// `image` is RGB32, of the writer's size. It shows for that many hundredths of a second.
    void addFrame(const QImage& image, int hundredths);
    void finish();
    /// What has been encoded since the last call.
    std::string takeBytes();

private:
    /// Puts the image's changes into `changes`, and returns the box round them.
    QRect collectChanges(const QImage& image, std::vector<std::uint8_t>& changes);
    void writeHeld();

    std::string m_bytes;
    std::unique_ptr<GifFileType, void (*)(GifFileType*)> m_gif;
    PaletteMatcher m_matcher;
    std::uint8_t m_unchanged; ///< The transparent index.
    QImage m_last;
    std::vector<std::uint8_t> m_shown;

    // A frame is held back until its length is known.
    std::vector<std::uint8_t> m_held;
    QRect m_heldBox;
    int m_heldHundredths = 0;
};

} // namespace patrol::ui
