#pragma once

#include <QDialog>
#include <QDir>

#include <optional>

class QTextBrowser;

namespace patrol::ui {

/// The folder with README.md and docs/, as installed beside a program in this folder, or in the checkout that built it.
std::optional<QDir> findManual(QDir programFolder);

/// Shows the manual's Markdown pages, which few desktops have a reader for.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    ManualWindow(const QDir& manual, QWidget* parent);

    /// Such as "docs/editor.md#playing".
    void showPage(const QString& page);

private:
    void follow(const QUrl& link);
    void scrollToHeading(const QString& anchor);

    QDir m_manual;
    QTextBrowser* m_browser;
};

} // namespace patrol::ui
