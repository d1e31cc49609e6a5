#pragma once

#include "core/model/level.h"
#include "ui/document/background_job.h"

#include <QDateTime>
#include <QLockFile>
#include <QObject>
#include <QTimer>

#include <memory>

namespace patrol::ui {

class Document;
class DocumentFile;

/// The files of one window's unsaved work. A lock marks them as in use, and goes stale when its process dies.
class RecoveryCopy {
public:
    /// A new one, with nothing written yet.
    static std::unique_ptr<RecoveryCopy> create();
    /// The newest that no running editor holds, or null.
    static std::unique_ptr<RecoveryCopy> findAbandoned();

    /// Marks the files as in use. On a full disk that fails, and is worth trying again.
    void lock();
    /// Throws FileError. It may be called from any thread.
    void write(const Level& level, const QString& originalPath) const;
    /// Throws FileError.
    Level level() const;
    QString originalPath() const;
    QDateTime writtenAt() const;
    void discard() const;

    explicit RecoveryCopy(const QString& stem);
    ~RecoveryCopy();
    Q_DISABLE_COPY_MOVE(RecoveryCopy)

private:
    bool isHeldElsewhere();

    QString m_levelFile;
    QString m_originFile;
    QLockFile m_lock;
};

/// Keeps a recovery copy for as long as the document has unsaved edits. It never touches the level's own file.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(Document& document, const DocumentFile& file, QObject* parent = nullptr);

    /// For when the user has chosen to let the edits go. Merely being destroyed keeps the copy.
    void discard();
    /// Carries on in the copy that the document was recovered from, so that there is never a moment without one.
    void takeOver(std::shared_ptr<RecoveryCopy> copy);

Q_SIGNALS:
    void failed(const QString& message);

private:
    void schedule();
    void write();

    Document& m_document;
    const DocumentFile& m_file;
    std::shared_ptr<RecoveryCopy> m_copy;
    QTimer m_delay;
    BackgroundJob m_job;
};

} // namespace patrol::ui
