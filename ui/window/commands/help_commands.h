#pragma once

#include <QList>
#include <QObject>

class QAction;
class QMainWindow;

namespace patrol::ui {

class ManualWindow;

class HelpCommands : public QObject {
    Q_OBJECT

public:
    explicit HelpCommands(QMainWindow& window);

    QList<QAction*> actions() const { return m_actions; }

private:
    void showManual(const QString& page);
    void showShortcuts();
    void showAbout();

    QMainWindow& m_window;
    QList<QAction*> m_actions;
    ManualWindow* m_manual = nullptr;
};

} // namespace patrol::ui
