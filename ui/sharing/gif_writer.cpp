#include "ui/sharing/gif_writer.h"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <new>
#include <string_view>
#include <utility>

namespace patrol::ui {

namespace {

constexpr int longestGifDelay = 65'535;

/// Writing to memory, the library can fail only for want of it.
void requireEncoded(int status)
{
    if (status == GIF_ERROR)
        throw std::bad_alloc();
}

int appendGifBytes(GifFileType* gif, const GifByteType* bytes, int count)
{
    static_cast<std::string*>(gif->UserData)->append(bytes, bytes + count);
    return count;
}

void closeGif(GifFileType* gif)
{
    EGifCloseFile(gif, nullptr);
}

void putLoopForEver(GifFileType* gif)
{
    constexpr std::string_view application = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> forEver{1, 0, 0};
    requireEncoded(EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE));
    requireEncoded(EGifPutExtensionBlock(gif, static_cast<int>(application.size()), application.data()));
    requireEncoded(EGifPutExtensionBlock(gif, static_cast<int>(forEver.size()), forEver.data()));
    requireEncoded(EGifPutExtensionTrailer(gif));
}

} // namespace

GifWriter::GifWriter(QSize size, const QList<QRgb>& palette)
    : m_gif(EGifOpen(&m_bytes, appendGifBytes, nullptr), closeGif), m_matcher(palette),
      m_unchanged(static_cast<std::uint8_t>(palette.size())),
      m_shown(static_cast<std::size_t>(size.width()) * static_cast<std::size_t>(size.height()), m_unchanged)
{
    if (!m_gif)
        throw std::bad_alloc();
    std::vector<GifColorType> colours;
    for (const QRgb colour : palette)
        colours.push_back({GifByteType(qRed(colour)), GifByteType(qGreen(colour)), GifByteType(qBlue(colour))});
    colours.resize(std::bit_ceil(colours.size() + 1));
    const ColorMapObject map{static_cast<int>(colours.size()), std::countr_zero(colours.size()), false, colours.data()};

    EGifSetGifVersion(m_gif.get(), true);
    requireEncoded(EGifPutScreenDesc(m_gif.get(), size.width(), size.height(), 8, 0, &map));
    putLoopForEver(m_gif.get());
    // By this the rule for replacing files tells ours from other GIFs.
    requireEncoded(EGifPutComment(m_gif.get(), "Patrol Editor animation"));
}

GifWriter::~GifWriter() = default;

void GifWriter::addFrame(const QImage& image, int hundredths)
{
    std::vector<std::uint8_t> changes(m_shown.size(), m_unchanged);
    if (const QRect box = collectChanges(image, changes); !box.isEmpty()) {
        writeHeld();
        m_held = std::move(changes);
        m_heldBox = box;
    }
    m_heldHundredths = std::min(m_heldHundredths + hundredths, longestGifDelay);
    m_last = image;
}

QRect GifWriter::collectChanges(const QImage& image, std::vector<std::uint8_t>& changes)
{
    const int width = image.width();
    QRect box;
    for (int y = 0; y < image.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        const auto* before = m_last.isNull() ? nullptr : reinterpret_cast<const QRgb*>(m_last.constScanLine(y));
        if (before && std::memcmp(row, before, static_cast<std::size_t>(image.bytesPerLine())) == 0)
            continue;
        for (int x = 0; x < width; ++x) {
            if (before && row[x] == before[x])
                continue;
            const auto pixel = static_cast<std::size_t>(qsizetype{y} * width + x);
            if (const std::uint8_t index = m_matcher.indexOf(row[x]); index != m_shown[pixel]) {
                m_shown[pixel] = changes[pixel] = index;
                box |= QRect(x, y, 1, 1);
            }
        }
    }
    return box;
}

void GifWriter::writeHeld()
{
    if (m_held.empty())
        return;
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, std::exchange(m_heldHundredths, 0), m_unchanged};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    GifFileType* gif = m_gif.get();
    requireEncoded(EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, static_cast<int>(extension.size()), extension.data()));
    requireEncoded(
        EGifPutImageDesc(gif, m_heldBox.x(), m_heldBox.y(), m_heldBox.width(), m_heldBox.height(), false, nullptr));
    for (qsizetype y = m_heldBox.top(); y <= m_heldBox.bottom(); ++y)
        requireEncoded(EGifPutLine(gif, m_held.data() + y * gif->SWidth + m_heldBox.x(), m_heldBox.width()));
}

void GifWriter::finish()
{
    writeHeld();
    m_gif.reset();
}

std::string GifWriter::takeBytes()
{
    return std::exchange(m_bytes, {});
}

} // namespace patrol::ui
