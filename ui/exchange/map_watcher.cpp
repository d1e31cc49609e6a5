#include "ui/exchange/map_watcher.h"

#include <QFileInfo>
#include <QGuiApplication>

namespace patrol::ui {

MapWatcher::MapWatcher()
{
    // Other programs write in several steps.
    m_settling.setSingleShot(true);
    m_settling.setInterval(std::chrono::milliseconds(200));
    const auto checkSoon = qOverload<>(&QTimer::start);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, checkSoon);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (m_watcher.files().isEmpty())
            m_settling.start();
    });
    // Some file systems tell of nothing, but the user comes back from the other editor.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, &m_settling, checkSoon);
    connect(&m_settling, &QTimer::timeout, this, &MapWatcher::check);
}

void MapWatcher::watch(const QString& file)
{
    const QFileInfo info(m_file = file);
    m_version = {info.lastModified(), info.size()};
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    // The folder too, since a file that is replaced whole drops out of the watch.
    if (!file.isEmpty())
        m_watcher.addPaths({file, info.absolutePath()});
}

void MapWatcher::check()
{
    if (!QFileInfo(m_file).isFile())
        return;
    const auto before = m_version;
    watch(m_file);
    if (m_version != before)
        Q_EMIT saved();
}

} // namespace patrol::ui
