#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace patrol::ui {

/// Starts in the folder that was used last. Empty if cancelled.
QString askFileToOpen(QWidget* parent, const QString& title, const QString& filter);

/// `suffix`, such as "patrol.json", goes on `stem`, and on a name that is typed without an extension.
QString askFileToSave(QWidget* parent, const QString& title, const QString& filter, const QString& stem,
                      const QString& suffix);

/// A modal message whose text stays text.
void showPlainMessage(QWidget* parent, const QString& text, const QString& details = {});
void showError(QWidget* parent, const QString& summary, const QString& cause);

/// Runs `work`, and shows the FileError that it throws, if any. Returns whether it went well.
bool reportingErrors(QWidget* parent, const QString& summary, const std::function<void()>& work);

} // namespace patrol::ui
