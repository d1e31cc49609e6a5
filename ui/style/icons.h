#pragma once

#include <QIcon>

namespace patrol::ui {

/// resources/icons/NAME.svg, in the text colour of whichever palette is in use when it is drawn.
QIcon themedIcon(const QString& name);

} // namespace patrol::ui
