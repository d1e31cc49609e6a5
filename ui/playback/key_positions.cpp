#include "ui/playback/key_positions.h"

#include <QKeyEvent>

#include <array>

namespace patrol::ui {

namespace {

struct KeyPosition {
    Qt::Key usLetter;
    quint32 xkbKeycode; ///< The kernel's code plus 8, under X11 and Wayland alike.
    quint32 windowsScanCode;
    quint32 macVirtualKey;
};

constexpr std::array keyPositions{
    KeyPosition{Qt::Key_W, 25, 0x11, 0x0d},
    KeyPosition{Qt::Key_A, 38, 0x1e, 0x00},
    KeyPosition{Qt::Key_S, 39, 0x1f, 0x01},
    KeyPosition{Qt::Key_D, 40, 0x20, 0x02},
};

bool isAt(const QKeyEvent& event, const KeyPosition& position, KeyNumbering numbering)
{
    // macOS gives no scan codes, but its virtual keys are positions.
    if (numbering == KeyNumbering::Mac)
        return event.nativeVirtualKey() == position.macVirtualKey;
    if (event.nativeScanCode() == 0)
        return event.key() == position.usLetter;
    return event.nativeScanCode() ==
           (numbering == KeyNumbering::Windows ? position.windowsScanCode : position.xkbKeycode);
}

} // namespace

KeyNumbering keyNumberingOf(QStringView platform)
{
    if (platform == u"cocoa")
        return KeyNumbering::Mac;
    return platform == u"windows" || platform == u"direct2d" ? KeyNumbering::Windows : KeyNumbering::Xkb;
}

std::optional<Qt::Key> wasdPositionOf(const QKeyEvent& event, KeyNumbering numbering)
{
    for (const KeyPosition& position : keyPositions) {
        if (isAt(event, position, numbering))
            return position.usLetter;
    }
    return std::nullopt;
}

} // namespace patrol::ui
