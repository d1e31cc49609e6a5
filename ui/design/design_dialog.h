#pragma once

#include "core/design/design.h"
#include "ui/document/background_job.h"

#include <QButtonGroup>
#include <QDialog>

#include <array>

class QProgressBar;

namespace patrol::ui {

class DesignCard;
class DesignForm;
class Note;

/// Asks what patrols are wanted, designs a few sets of them, and lets one be taken.
class DesignDialog : public QDialog {
    Q_OBJECT

public:
    DesignDialog(std::shared_ptr<const Stage> stage, const DesignRequest& request, QWidget* parent = nullptr);

    DesignRequest request() const;
    /// Null until there is one.
    const Design* chosen() const;
    bool isWorking() const { return m_job.isRunning(); }

    void done(int result) override;

private:
    void addWidgets();
    void startOrStop();
    void showDesigns(std::vector<Design> designs);
    void updateControls();
    void updateNote();

    std::shared_ptr<const Stage> m_stage;
    DesignForm* m_form;
    std::array<DesignCard*, 4> m_cards{};
    QButtonGroup m_choice;
    Note* m_note;
    QProgressBar* m_progress;
    QPushButton* m_start;
    QPushButton* m_enlarge;
    QPushButton* m_take = nullptr;

    std::vector<Design> m_designs;
    std::optional<Level> m_picked; ///< What was clicked, which stays chosen as better ones arrive.
    bool m_isAnswered = false;     ///< The designs are all that the form's request gives.
    bool m_isStale = false;        ///< The form has changed since they were designed.
    QString m_failure;
    int m_searches = 0;
    BackgroundJob m_job;
};

} // namespace patrol::ui
