#pragma once

#include "core/base/diagnostic.h"
#include "core/model/level.h"

#include <QList>
#include <QObject>

class QAction;
class QWidget;

namespace patrol::ui {

class Document;

/// The window's commands for other programs' files.
class ExchangeActions : public QObject {
    Q_OBJECT

public:
    /// `window` owns this, and is the parent of its dialogs.
    ExchangeActions(Document& document, QWidget* window);

    QAction* importAction() const { return m_import; }
    QAction* reimportAction() const { return m_reimport; }
    QList<QAction*> exportActions() const { return m_exports; }

    /// Opens the import dialog on a map, or says why it cannot be read.
    void importFile(const QString& file);

Q_SIGNALS:
    /// The user wants this level in place of the open one. It has never been saved.
    void levelImported(const patrol::Level& level, const QString& file);
    /// For the status bar.
    void reported(const QString& message);
    void warned(const patrol::Warnings& warnings);

private:
    void askToImport();
    void addToLevel(const Level& imported);
    void reimport();
    void exportAs(const QString& title, const QString& filter, const QString& suffix);
    bool confirmOverwrite(const QString& conflict) const;
    void exportIntoMap();

    Document& m_document;
    QWidget* m_window;
    QAction* m_import;
    QAction* m_reimport;
    QList<QAction*> m_exports;
};

} // namespace patrol::ui
