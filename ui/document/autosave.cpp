#include "ui/document/autosave.h"

#include "core/formats/files/files.h"
#include "core/formats/level/level_file.h"
#include "ui/document/conversions.h"
#include "ui/document/document.h"
#include "ui/document/document_file.h"

#include <QDir>
#include <QSet>
#include <QStandardPaths>
#include <QSysInfo>
#include <QUuid>

#include <chrono>

namespace patrol::ui {

namespace {

using namespace Qt::StringLiterals;

QDir recoveryFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + u"/recovery"_s;
}

/// The copies that this process's windows hold, which on a full disk have no lock to say so.
QSet<QString>& heldCopies()
{
    static QSet<QString> files;
    return files;
}

} // namespace

RecoveryCopy::RecoveryCopy(const QString& stem)
    : m_levelFile(stem + u".patrol.json"_s), m_originFile(stem + u".origin"_s), m_lock(stem + u".lock"_s)
{
    // A lock is stale when its process is gone, however long it has been held.
    m_lock.setStaleLockTime(0);
    lock();
    heldCopies().insert(m_levelFile);
}

RecoveryCopy::~RecoveryCopy()
{
    heldCopies().remove(m_levelFile);
}

void RecoveryCopy::lock()
{
    if (!m_lock.isLocked())
        m_lock.tryLock();
}

bool RecoveryCopy::isHeldElsewhere()
{
    const auto lockExists = [this] { return !m_lock.isLocked() && m_lock.error() == QLockFile::LockFailedError; };
    if (!lockExists())
        return false;
    // Qt clears a stale lock by itself only if it can write another file first. Asked outright it needs no space, and
    // the system still keeps it from a lock that a live process on this machine holds.
    qint64 process = 0;
    QString host;
    QString program;
    const bool isRemote = m_lock.getLockInfo(&process, &host, &program) && host != QSysInfo::machineHostName();
    if (!isRemote && m_lock.removeStaleLockFile())
        lock();
    return lockExists();
}

std::unique_ptr<RecoveryCopy> RecoveryCopy::create()
{
    recoveryFolder().mkpath(u"."_s);
    return std::make_unique<RecoveryCopy>(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128)));
}

std::unique_ptr<RecoveryCopy> RecoveryCopy::findAbandoned()
{
    for (const QFileInfo& file : recoveryFolder().entryInfoList({u"*.patrol.json"_s}, QDir::Files, QDir::Time)) {
        if (heldCopies().contains(file.filePath()))
            continue;
        auto copy = std::make_unique<RecoveryCopy>(file.dir().filePath(file.baseName()));
        if (!copy->isHeldElsewhere())
            return copy;
    }
    return nullptr;
}

void RecoveryCopy::write(const Level& level, const QString& originalPath) const
{
    writeFile(toPath(m_originFile), originalPath.toStdString(), Replace::Anything);
    writeLevel(level, toPath(m_levelFile));
}

Level RecoveryCopy::level() const
{
    return readLevel(toPath(m_levelFile)).level;
}

QString RecoveryCopy::originalPath() const
{
    QFile file(m_originFile);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

QDateTime RecoveryCopy::writtenAt() const
{
    return QFileInfo(m_levelFile).lastModified();
}

void RecoveryCopy::discard() const
{
    QFile::remove(m_levelFile);
    QFile::remove(m_originFile);
}

Autosave::Autosave(Document& document, const DocumentFile& file, QObject* parent)
    : QObject(parent), m_document(document), m_file(file), m_job([this](const QString& cause) { Q_EMIT failed(cause); })
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::seconds(2));
    connect(&m_delay, &QTimer::timeout, this, &Autosave::write);
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, &Autosave::schedule);
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, &Autosave::schedule);
}

void Autosave::discard()
{
    m_delay.stop();
    m_job.finish();
    if (m_copy)
        std::exchange(m_copy, nullptr)->discard();
}

void Autosave::takeOver(std::shared_ptr<RecoveryCopy> copy)
{
    discard();
    m_copy = std::move(copy);
    schedule();
}

void Autosave::schedule()
{
    // Not restarted by each edit, or steady work would never be saved.
    if (!m_document.isModified())
        discard();
    else if (!m_delay.isActive())
        m_delay.start();
}

void Autosave::write()
{
    if (m_document.inGesture()) {
        m_delay.start();
        return;
    }
    if (!m_copy)
        m_copy = RecoveryCopy::create();
    m_copy->lock();
    auto save = [copy = m_copy.get(), level = m_document.snapshot(), path = m_file.path()](const Progress&) {
        copy->write(*level, path);
        return true;
    };
    m_job.start(std::move(save), [](bool /*written*/) {});
}

} // namespace patrol::ui
