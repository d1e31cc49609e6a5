#pragma once

#include "core/model/level.h"
#include "ui/document/autosave.h"
#include "ui/document/document_file.h"

#include <QList>
#include <QObject>

class QAction;
class QMenu;

namespace patrol::ui {

class MessageBar;
class ToolBox;

/// New, Open and Save, and all that keeps work from being lost on the way.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Document& document, ToolBox& tools, MessageBar& messages, QWidget& window);

    const DocumentFile& file() const { return m_file; }
    QList<QAction*> openActions() const { return m_openActions; }
    QList<QAction*> saveActions() const { return m_saveActions; }

    /// A level, or a map to import.
    void open(const QString& path);
    /// Starts on an imported level, which counts as unsaved.
    void adoptImport(const Level& level, const QString& map);
    /// Asks about unsaved edits. Returns whether the window may close.
    bool confirmClose();
    /// Offers the work that a crashed editor left, if there is any.
    void offerRecovery();

Q_SIGNALS:
    void importRequested(const QString& map);
    void reported(const QString& message);

private:
    void addActions();
    void listRecentFiles(QMenu& menu);
    void listExamples(QMenu& menu);
    void rememberFile();
    void openExample(const QString& resource);
    bool hasUnsavedWork() const;
    bool confirmDiscard();
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);
    bool resolveConflict(const QString& path);
    bool write(const QString& path);
    void followDisk();
    void reload();
    void offer(const std::shared_ptr<RecoveryCopy>& copy);
    bool confirmRecovery(const RecoveryCopy& copy);
    void recover(const std::shared_ptr<RecoveryCopy>& copy);

    Document& m_document;
    ToolBox& m_tools;
    MessageBar& m_messages;
    QWidget& m_window;
    DocumentFile m_file;
    Autosave m_autosave;
    QList<QAction*> m_openActions;
    QList<QAction*> m_saveActions;
};

} // namespace patrol::ui
