#pragma once

#include <QLocale>

namespace patrol::ui {

/// Words the editor, the core's messages and Qt's own dialogs in the first of the locale's languages that the editor
/// speaks. Call it before building any window.
void installTranslations(const QLocale& locale);

} // namespace patrol::ui
