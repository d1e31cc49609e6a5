#include "ui/document/document_file.h"

#include "core/editing/entity_edits.h"
#include "core/formats/files/files.h"
#include "core/formats/level/level_file.h"
#include "ui/document/conversions.h"
#include "ui/document/document.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QRegularExpression>

#include <chrono>
#include <utility>

namespace patrol::ui {

namespace {

std::string bytesIfReadable(const QString& path)
{
    try {
        return readFile(toPath(path));
    } catch (const FileError&) {
        return {};
    }
}

} // namespace

DocumentFile::DocumentFile(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    // Other programs write in several steps.
    m_settling.setSingleShot(true);
    m_settling.setInterval(std::chrono::milliseconds(200));
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (m_watcher.files().isEmpty())
            m_settling.start();
    });
    // A watch stays with the old folder when that is replaced whole, as by a checkout.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_settling, &QTimer::timeout, this, &DocumentFile::checkDisk);
}

QString DocumentFile::title() const
{
    return m_path.isEmpty() ? QFileInfo(stem()).fileName() : QFileInfo(m_path).fileName();
}

QString DocumentFile::stem() const
{
    static const QRegularExpression extensions(QStringLiteral(R"((\.patrol)?\.[^./]+$)"));
    QString named = m_path.isEmpty() ? m_origin : m_path;
    return named.isEmpty() ? tr("Untitled") : named.remove(extensions);
}

Warnings DocumentFile::open(const QString& path)
{
    std::string bytes = readFile(toPath(path));
    const QString absolute = QFileInfo(path).absoluteFilePath();
    LoadedLevel loaded = parseLevel(bytes, toPath(absolute));
    m_document.reset(std::move(loaded.level));
    setPath(absolute, std::move(bytes));
    return std::move(loaded.warnings);
}

void DocumentFile::adopt(Level level, const QString& origin)
{
    m_document.reset(std::move(level));
    m_origin = origin;
    setPath({}, {});
}

void DocumentFile::resume(Level level, const QString& path)
{
    try {
        if (!isOwnFile(path))
            open(path);
        m_document.edit(tr("Recover"), [&](Level& current) { replaceLevel(current, level); });
    } catch (const FileError&) {
        adopt(std::move(level));
        m_document.undoStack().resetClean();
        setPath(path, {});
        m_bytesOnDisk = bytesIfReadable(path);
    }
}

void DocumentFile::save(const QString& path)
{
    m_document.cancelGesture();
    const QString absolute = QFileInfo(path).absoluteFilePath();
    std::string bytes = levelText(m_document.level(), toPath(absolute));
    // Pasting can take a level past a limit, and a file that cannot be opened must not replace one that can.
    parseLevel(bytes, toPath(absolute));
    writeFile(toPath(absolute), bytes, isOwnFile(path) ? Replace::Anything : Replace::SameKind);
    m_document.undoStack().setClean();
    setPath(absolute, std::move(bytes));
}

Warnings DocumentFile::reload()
{
    std::string bytes = readFile(toPath(m_path));
    LoadedLevel loaded = parseLevel(bytes, toPath(m_path));
    m_knownBytes = m_bytesOnDisk = std::move(bytes);
    m_document.edit(tr("Reload"), [&](Level& level) { replaceLevel(level, loaded.level); });
    m_document.undoStack().setClean();
    return std::move(loaded.warnings);
}

bool DocumentFile::isOwnFile(const QString& path) const
{
    if (m_path.isEmpty() || path.isEmpty())
        return false;
    const QFileInfo other(path);
    return other.exists() ? other == QFileInfo(m_path) : other.absoluteFilePath() == m_path;
}

bool DocumentFile::isChangedOnDisk() const
{
    try {
        return QFileInfo(m_path).isFile() && readFile(toPath(m_path)) != m_knownBytes;
    } catch (const FileError&) {
        return true;
    }
}

void DocumentFile::setPath(const QString& path, std::string bytes)
{
    m_path = path;
    m_isMissing = false;
    m_knownBytes = m_bytesOnDisk = std::move(bytes);
    watch();
    Q_EMIT pathChanged();
}

void DocumentFile::watch()
{
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    // The folder too, since a file that is replaced whole drops out of the watch.
    if (QFileInfo::exists(m_path))
        m_watcher.addPaths({m_path, QFileInfo(m_path).absolutePath()});
}

void DocumentFile::setMissing(bool missing)
{
    if (std::exchange(m_isMissing, missing) == missing)
        return;
    if (missing) {
        m_savedLevel = m_document.isModified() ? nullptr : m_document.snapshot();
        // The level now lives only here, so closing must ask first.
        m_document.undoStack().resetClean();
    } else if (m_savedLevel.lock() == m_document.snapshot()) {
        m_document.undoStack().setClean();
    }
    Q_EMIT missingChanged(missing);
}

void DocumentFile::checkDisk()
{
    if (m_path.isEmpty())
        return;
    setMissing(!QFileInfo::exists(m_path));
    if (m_isMissing)
        return;
    watch();
    if (std::string bytes = bytesIfReadable(m_path); bytes != m_bytesOnDisk) {
        m_bytesOnDisk = std::move(bytes);
        Q_EMIT changedOnDisk();
    }
}

} // namespace patrol::ui
