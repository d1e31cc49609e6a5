#include "ui/window/commands/file_commands.h"

#include "core/exchange/exchange.h"
#include "core/formats/level/level_file.h"
#include "ui/document/conversions.h"
#include "ui/document/document.h"
#include "ui/exchange/file_filters.h"
#include "ui/style/actions.h"
#include "ui/style/dialogs.h"
#include "ui/tools/tool_box.h"
#include "ui/window/message_bar.h"

#include <QDir>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

namespace patrol::ui {

namespace {

using namespace Qt::StringLiterals;

constexpr const char* recentFilesKey = "files/recent";
constexpr qsizetype mostRecentFiles = 10;

} // namespace

FileCommands::FileCommands(Document& document, ToolBox& tools, MessageBar& messages, QWidget& window)
    : m_document(document), m_tools(tools), m_messages(messages), m_window(window), m_file(document),
      m_autosave(document, m_file)
{
    addActions();
    connect(&m_file, &DocumentFile::pathChanged, this, &FileCommands::rememberFile);
    connect(&m_file, &DocumentFile::changedOnDisk, this, &FileCommands::followDisk);
    connect(&m_file, &DocumentFile::missingChanged, this, [this](bool missing) {
        if (missing)
            m_messages.post(u"disk"_s, tr("%1 has been moved or deleted. Saving writes it again.").arg(m_file.title()));
        else
            m_messages.dismiss(u"disk"_s);
    });
    connect(&document, &Document::levelReset, this, [this] { m_messages.postWarnings({}); });
    connect(&m_autosave, &Autosave::failed, this, [this](const QString& cause) {
        m_messages.post(u"autosave"_s, tr("Your edits could not be autosaved. %1").arg(cause));
    });
}

void FileCommands::open(const QString& path)
{
    reportingErrors(&m_window, tr("The file could not be opened."), [&] {
        if (formatOf(toPath(path)) != FileFormat::Level) {
            Q_EMIT importRequested(path);
            return;
        }
        // Nobody should be asked to give up edits for a bad file. It is read again after, as the answer may save it.
        if (hasUnsavedWork())
            readLevel(toPath(path));
        if (confirmDiscard())
            m_messages.postWarnings(m_file.open(path));
    });
}

void FileCommands::adoptImport(const Level& level, const QString& map)
{
    if (!confirmDiscard())
        return;
    m_file.adopt(level, map);
    m_document.undoStack().resetClean();
}

bool FileCommands::confirmClose()
{
    if (!confirmDiscard())
        return false;
    m_autosave.discard();
    return true;
}

void FileCommands::offerRecovery()
{
    if (const std::shared_ptr<RecoveryCopy> copy = RecoveryCopy::findAbandoned())
        offer(copy);
}

void FileCommands::offer(const std::shared_ptr<RecoveryCopy>& copy)
{
    const QString name =
        copy->originalPath().isEmpty() ? tr("an untitled level") : QFileInfo(copy->originalPath()).fileName();
    const QString when = QLocale().toString(copy->writtenAt(), QLocale::ShortFormat);
    const auto discard = [this, copy] {
        copy->discard();
        offerRecovery();
    };
    m_messages.post(u"recovery"_s,
                    tr("The editor did not close properly. It kept your edits to %1, from %2.").arg(name, when),
                    {{tr("Recover"), [this, copy] { recover(copy); }}, {tr("Discard"), discard}});
}

void FileCommands::addActions()
{
    const auto addMenu = [this](const ActionInfo& info, void (FileCommands::*fill)(QMenu&)) {
        auto* menu = new QMenu(&m_window);
        menu->setToolTipsVisible(true);
        connect(menu, &QMenu::aboutToShow, this, [this, menu, fill] { (this->*fill)(*menu); });
        (this->*fill)(*menu);
        QAction* action = makeAction(info, this);
        action->setMenu(menu);
        return action;
    };
    const auto startNew = [this] {
        if (confirmDiscard())
            m_file.adopt({});
    };
    const auto choose = [this] {
        const QString filter = openFilterOf(tr("Levels and maps"), allFormats());
        if (const QString path = askFileToOpen(&m_window, tr("Open"), filter); !path.isEmpty())
            open(path);
    };
    m_openActions = {
        makeAction({"new", tr("&New"), tr("Start an empty level."), {QKeySequence::New}}, this, startNew),
        makeAction({"open", tr("&Open…"), tr("Open a level, or import a map."), {QKeySequence::Open}}, this, choose),
        addMenu({"recent", tr("Open &Recent"), tr("Open a level that you had open before.")},
                &FileCommands::listRecentFiles),
        addMenu({"examples", tr("E&xamples"), tr("Open a copy of an example.")}, &FileCommands::listExamples),
    };
    m_saveActions = {
        makeAction({"save", tr("&Save"), tr("Save the level."), {QKeySequence::Save}}, this, &FileCommands::save),
        makeAction(
            {"save-as", tr("Save &As…"), tr("Save the level under another name."), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}},
            this, &FileCommands::saveAs),
    };
}

void FileCommands::listRecentFiles(QMenu& menu)
{
    menu.clear();
    for (const QString& path : QSettings().value(recentFilesKey).toStringList()) {
        const ActionInfo info{"recent-file", menuText(QFileInfo(path).fileName()), QDir::toNativeSeparators(path)};
        menu.addAction(makeAction(info, &menu, [this, path] { open(QString(path)); }));
    }
    if (menu.isEmpty()) {
        menu.addAction(makeAction(
            {"no-recent-files", tr("No Recent Files"), tr("Levels that you open or save are listed here.")}, &menu));
        menu.actions().constFirst()->setEnabled(false);
    }
}

void FileCommands::listExamples(QMenu& menu)
{
    if (!menu.isEmpty())
        return;
    const std::initializer_list<ActionInfo> examples{
        {"bank", tr("Ban&k Heist"), tr("Find the keys, cut the power, and leave with the gold.")},
        {"museum", tr("&Museum Heist"), tr("Get past sentries and cameras to the goal.")},
        {"dodge", tr("&Dodging Game"), tr("Draw each guard into a chase, and shake it off to score.")},
        {"bounce", tr("&Bouncing Vehicle"), tr("A vehicle that bounces off the level's edges.")},
        {"pursuit", tr("Seek Against &Pursue"), tr("See why aiming ahead of a target wins.")},
        {"flock", tr("&Flock and Predator"), tr("Separation, alignment and cohesion, with something to flee from.")},
        {"steering", tr("&Steering Gallery"), tr("A vehicle for each steering behaviour.")},
    };
    for (const ActionInfo& info : examples) {
        const QString resource = u":/examples/%1.patrol.json"_s.arg(QLatin1StringView(info.name));
        menu.addAction(makeAction(info, this, [this, resource] { openExample(resource); }));
    }
}

void FileCommands::rememberFile()
{
    m_messages.dismiss(u"disk"_s);
    if (m_file.path().isEmpty())
        return;
    QSettings settings;
    QStringList recent = settings.value(recentFilesKey).toStringList();
    recent.removeAll(m_file.path());
    recent.prepend(m_file.path());
    settings.setValue(recentFilesKey, recent.mid(0, mostRecentFiles));
}

void FileCommands::openExample(const QString& resource)
{
    QFile file(resource);
    if (confirmDiscard() && file.open(QIODevice::ReadOnly))
        m_file.adopt(parseLevel(file.readAll().toStdString()).level, QFileInfo(resource).fileName());
}

bool FileCommands::hasUnsavedWork() const
{
    return m_document.isModified() || m_tools.hasDraft();
}

bool FileCommands::confirmDiscard()
{
    m_document.cancelGesture();
    if (!hasUnsavedWork())
        return true;
    QMessageBox box(QMessageBox::Warning, tr("Unsaved Changes"), tr("Save your changes to %1?").arg(m_file.title()),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &m_window);
    box.setTextFormat(Qt::PlainText);
    if (m_tools.hasDraft())
        box.setInformativeText(tr("A shape is half drawn. Saving ends it at its last point."));
    if (const int answer = box.exec(); answer != QMessageBox::Save)
        return answer == QMessageBox::Discard;
    return save();
}

bool FileCommands::save()
{
    return m_file.path().isEmpty() ? saveAs() : saveTo(m_file.path());
}

bool FileCommands::saveAs()
{
    const QString path =
        askFileToSave(&m_window, tr("Save As"), tr("Patrol levels (*.patrol.json)"), m_file.stem(), u"patrol.json"_s);
    return !path.isEmpty() && saveTo(path);
}

bool FileCommands::saveTo(const QString& path)
{
    return m_file.isOwnFile(path) && m_file.isChangedOnDisk() ? resolveConflict(path) : write(path);
}

bool FileCommands::resolveConflict(const QString& path)
{
    QMessageBox box(QMessageBox::Warning, tr("Changed on Disk"),
                    tr("%1 has changed on disk. If you replace it, those changes are lost.").arg(m_file.title()),
                    QMessageBox::Yes | QMessageBox::Save | QMessageBox::Cancel, &m_window);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Yes)->setText(tr("&Replace"));
    box.button(QMessageBox::Save)->setText(tr("Save &As…"));
    box.setDefaultButton(QMessageBox::Cancel);
    switch (box.exec()) {
    case QMessageBox::Yes:
        return write(path);
    case QMessageBox::Save:
        return saveAs();
    default:
        m_file.checkDisk();
        return false;
    }
}

bool FileCommands::write(const QString& path)
{
    return reportingErrors(
        &m_window, tr("The level could not be saved. Your edits are still here, and the old file is as it was."), [&] {
            // Under a map's extension, it would be opened as a map.
            if (formatByExtension(toPath(path)).value_or(FileFormat::Level) != FileFormat::Level)
                throw FileError(
                    {path.toStdString(), {}, tr("use File ▸ Export to write this kind of file").toStdString()});
            m_tools.finishDraft();
            m_file.save(path);
            Q_EMIT reported(tr("Saved %1.").arg(m_file.title()));
        });
}

void FileCommands::followDisk()
{
    if (!hasUnsavedWork() && !m_document.inGesture()) {
        reload();
        return;
    }
    m_document.undoStack().resetClean();
    m_messages.post(
        u"disk"_s,
        tr("%1 has changed on disk, and you have unsaved edits. A reload can be undone.").arg(m_file.title()),
        {{tr("Reload"), [this] { reload(); }}, {tr("Keep My Edits"), [this] { m_file.ignoreChangeOnDisk(); }}});
}

void FileCommands::reload()
{
    try {
        m_messages.postWarnings(m_file.reload());
        m_messages.dismiss(u"disk"_s);
        Q_EMIT reported(tr("Reloaded %1, which changed on disk. Undo takes that back.").arg(m_file.title()));
    } catch (const FileError& error) {
        m_document.undoStack().resetClean();
        m_messages.post(u"disk"_s,
                        tr("The file changed on disk, but could not be reloaded. %1").arg(toQString(error.what())));
    }
}

bool FileCommands::confirmRecovery(const RecoveryCopy& copy)
{
    const QFileInfo original(copy.originalPath());
    if (original.exists() && original.lastModified() > copy.writtenAt()) {
        const QString question =
            tr("%1 was saved after these edits were kept, so it may hold newer work. Recover the older edits in its "
               "place? The file stays as it is until you save.");
        QMessageBox box(QMessageBox::Warning, tr("Recover"), question.arg(original.fileName()),
                        QMessageBox::Yes | QMessageBox::Cancel, &m_window);
        box.setTextFormat(Qt::PlainText);
        box.button(QMessageBox::Yes)->setText(tr("&Recover"));
        box.setDefaultButton(QMessageBox::Cancel);
        if (box.exec() != QMessageBox::Yes)
            return false;
    }
    if (!m_file.isOwnFile(copy.originalPath()))
        return confirmDiscard();
    // Edits to the same level stay in its history.
    m_tools.finishDraft();
    return true;
}

void FileCommands::recover(const std::shared_ptr<RecoveryCopy>& copy)
{
    bool recovered = false;
    reportingErrors(&m_window, tr("The edits could not be recovered."), [&] {
        Level level = copy->level();
        if (!confirmRecovery(*copy))
            return;
        m_file.resume(std::move(level), copy->originalPath());
        m_autosave.takeOver(copy);
        recovered = true;
    });
    if (recovered)
        offerRecovery();
    else
        offer(copy);
}

} // namespace patrol::ui
