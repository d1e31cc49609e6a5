#pragma once

#include "core/exchange/imported_level.h"
#include "ui/document/background_job.h"

#include <QDialog>

#include <memory>
#include <optional>

class QDialogButtonBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace patrol {
struct ForeignMap;
}

namespace patrol::ui {

class MapPreview;
class RoleList;

/// Shows what a map will become, while the user says what is what.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    explicit ImportDialog(ForeignMap map, ImportOptions profile, QWidget* parent = nullptr);

Q_SIGNALS:
    void openRequested(const patrol::Level& level);
    void addRequested(const patrol::Level& level);

private:
    QFormLayout* makeSettings();
    QDoubleSpinBox* makeOffsetBox(const char* name, const QString& accessibleName);
    void makeButtons();
    void chooseLevel(const QString& name);
    void rebuild();
    void showResult(ImportedLevel imported);
    void showFailure(const QString& message);
    void allowImport(bool allowed);
    void finishWith(void (ImportDialog::*request)(const Level&));

    ImportOptions m_profile;
    std::shared_ptr<const ForeignMap> m_map;
    bool m_isLevelReadable = true; ///< If not, m_map is still the level that was chosen before.
    std::optional<Level> m_level;
    RoleList* m_roles;
    MapPreview* m_preview;
    QLabel* m_counts;
    QPlainTextEdit* m_messages;
    QDialogButtonBox* m_buttons;
    QPushButton* m_centre;
    QDoubleSpinBox* m_offsetX;
    QDoubleSpinBox* m_offsetY;
    BackgroundJob m_job{[this](const QString& cause) { showFailure(cause); }};
};

} // namespace patrol::ui
