#pragma once

#include <QMainWindow>

#include <memory>

namespace patrol::ui {

struct EditorParts;
class PanelLayout;

/// One level's window. It arranges its parts, and leaves the work to them.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(QWidget* parent = nullptr);
    ~MainWindow() override;

    EditorParts& parts() { return *m_parts; }

    /// A level, a map to import, or a replay.
    void open(const QString& path);
    void offerRecovery();

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addMenus();
    void addMenu(const QString& title, const QList<QList<QAction*>>& groups);
    QAction* makeSubmenu(const char* name, const QString& title, const QString& help, const QList<QAction*>& actions);
    QList<QAction*> makeWindowActions();
    QList<QAction*> makeOutlineActions();
    void addToolBars();
    void addStatusBar();
    void showContextMenu(QPoint screenPosition);
    void updateTitle();

    std::unique_ptr<EditorParts> m_parts;
    std::unique_ptr<PanelLayout> m_layout;
};

} // namespace patrol::ui
