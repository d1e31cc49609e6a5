#pragma once

#include <QStringView>

#include <cstdint>
#include <optional>

class QKeyEvent;

namespace patrol::ui {

/// How a window system numbers the physical keys.
enum class KeyNumbering : std::uint8_t { Xkb, Windows, Mac };

/// For a name that QGuiApplication::platformName() gives.
KeyNumbering keyNumberingOf(QStringView platform);

/// Key_W, Key_A, Key_S or Key_D if the key lies where a US keyboard has that letter, whatever it types.
/// An event that no physical key sent goes by its letter.
std::optional<Qt::Key> wasdPositionOf(const QKeyEvent& event, KeyNumbering numbering);

} // namespace patrol::ui
