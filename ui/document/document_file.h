#pragma once

#include "core/base/diagnostic.h"
#include "core/model/level.h"

#include <QFileSystemWatcher>
#include <QObject>
#include <QTimer>

#include <memory>
#include <string>

namespace patrol::ui {

class Document;

/// Ties the document to its file. It shows no dialogs: what fails throws FileError, and changes nothing.
class DocumentFile : public QObject {
    Q_OBJECT

public:
    explicit DocumentFile(Document& document, QObject* parent = nullptr);

    /// Empty until the level has a file of its own.
    const QString& path() const { return m_path; }
    /// The file's name, or what stands in for it.
    QString title() const;
    /// The path without its extensions, to build the names of related files on.
    QString stem() const;

    Warnings open(const QString& path);
    /// Starts on a level that has no file yet. `origin` is a file to name it after, if any.
    void adopt(Level level, const QString& origin = {});
    /// Takes up unsaved work on the file at `path`, which may be empty. If that file is open or can be read, this is
    /// a step that can be undone.
    void resume(Level level, const QString& path);
    /// It replaces the level's own file whatever that holds, so ask isChangedOnDisk() first.
    void save(const QString& path);
    /// Reads the file again, as a step that can be undone.
    Warnings reload();

    /// Whether `path` leads to the level's own file.
    bool isOwnFile(const QString& path) const;
    /// Whether saving now would replace something that the user has neither seen nor let go. It reads the file.
    bool isChangedOnDisk() const;
    /// Lets go of the change that changedOnDisk() last announced.
    void ignoreChangeOnDisk() { m_knownBytes = m_bytesOnDisk; }
    /// Looks for a change now, as the watcher misses some.
    void checkDisk();

Q_SIGNALS:
    void pathChanged();
    /// Another program has written something different to the file.
    void changedOnDisk();
    /// The file has gone from its folder, or is back in it.
    void missingChanged(bool missing);

private:
    void setPath(const QString& path, std::string bytes);
    void watch();
    void setMissing(bool missing);

    Document& m_document;
    QString m_path;
    QString m_origin;
    std::string m_bytesOnDisk; ///< At the last look.
    std::string m_knownBytes;  ///< As last opened, saved or let go.
    bool m_isMissing = false;
    /// The level when the file went missing, if it had no unsaved edits.
    std::weak_ptr<const Level> m_savedLevel;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
};

} // namespace patrol::ui
