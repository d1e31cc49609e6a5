#pragma once

#include "core/exchange/format_table.h"

#include <QString>

// Filters for file dialogs, from the table of formats.
namespace patrol::ui {

/// "Tiled map (*.tmx)", with the extension that is written.
QString saveFilterOf(FileFormat format);

/// All of these formats under `title`, then each on its own, and then all files.
QString openFilterOf(const QString& title, const std::vector<FileFormat>& formats);

} // namespace patrol::ui
