#pragma once

#include "core/exchange/update/map_update.h"
#include "ui/document/background_job.h"

#include <QDialog>

class QLabel;
class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace patrol::ui {

class Document;

/// Shows what Update Map would do, and asks about the conflicts. It writes nothing itself.
class UpdateDialog : public QDialog {
    Q_OBJECT

public:
    UpdateDialog(const Document& document, QWidget* parent);

    /// For when the level or its map has changed. The answers so far were to other questions, and go.
    void startAgain();

Q_SIGNALS:
    void updateRequested(const patrol::MapUpdate& update);
    void takeInRequested(const patrol::MapUpdate& update);

private:
    void plan();
    void showPlan();
    void showFailure(const QString& cause);
    QTreeWidgetItem* addGroup(const QString& title, std::size_t count);
    void addDifferences(const QString& title, const std::vector<Difference>& differences,
                        std::string (Difference::*textOf)() const);
    void addConflict(QTreeWidgetItem* group, const Difference& conflict);
    void showButtons();
    void finishWith(void (UpdateDialog::*request)(const MapUpdate&));

    const Document& m_document;
    std::optional<MapUpdate> m_update;
    std::map<std::string, bool> m_mapWins; ///< The answers, by the conflict's topic.
    QLabel* m_summary;
    QTreeWidget* m_list;
    QPushButton* m_write = nullptr;
    QPushButton* m_takeIn = nullptr;
    QPushButton* m_cancel = nullptr;
    BackgroundJob m_job{[this](const QString& cause) { showFailure(cause); }};
};

} // namespace patrol::ui
