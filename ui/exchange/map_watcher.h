#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

namespace patrol::ui {

/// Notices when another program saves a file, whether in place or by replacing it.
class MapWatcher : public QObject {
    Q_OBJECT

public:
    MapWatcher();

    const QString& file() const { return m_file; }
    /// From the file as it is now. An empty name watches nothing.
    void watch(const QString& file);

Q_SIGNALS:
    void saved();

private:
    void check();

    QString m_file;
    std::pair<QDateTime, qint64> m_version;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
};

} // namespace patrol::ui
