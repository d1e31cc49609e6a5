#pragma once

#include <QCommandLineParser>

// `patrol-editor --export`, which opens no window.
namespace patrol::editor {

void addExportOptions(QCommandLineParser& parser);

/// Whether --export, or any option that goes with it, was given.
bool asksForExport(const QCommandLineParser& parser);

/// Throws an exception whose text is for the user.
void runExport(const QCommandLineParser& parser);

} // namespace patrol::editor
