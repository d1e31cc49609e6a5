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
    /// Takes up unsaved work on the file at `path`, which may be empty.
    void resume(Level level, const QString& path);
    void save(const QString& path);
    /// Reads the file again, as a step that can be undone.
    Warnings reload();

Q_SIGNALS:
    void pathChanged();
    /// Another program has written something different to the file.
    void changedOnDisk();
    /// The file has gone from its folder, or is back in it.
    void missingChanged(bool missing);

private:
    void setPath(const QString& path, std::string bytes);
    void setMissing(bool missing);
    void checkDisk();

    Document& m_document;
    QString m_path;
    QString m_origin;
    std::string m_bytesOnDisk;
    bool m_isMissing = false;
    /// The level when the file went missing, if it had no unsaved edits.
    std::weak_ptr<const Level> m_savedLevel;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
};

} // namespace patrol::ui
