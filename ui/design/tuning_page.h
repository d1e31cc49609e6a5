#pragma once

#include "core/tuning/tuning.h"
#include "ui/document/background_job.h"

#include <QWidget>

class QCheckBox;
class QListWidget;
class QProgressBar;
class QPushButton;

namespace patrol::ui {

class Document;
class Note;
struct Frame;

/// Lists small changes that would make the level easier or harder. Pointing at one, or moving to it with the keys,
/// previews it, and a click or Enter applies it. Any edit clears the list.
class TuningPage : public QWidget {
    Q_OBJECT

public:
    explicit TuningPage(Document& document, QWidget* parent = nullptr);

    void suggest(TuningDirection direction);
    bool isWorking() const { return m_job.isRunning(); }
    /// Stops the search, and waits for its thread.
    void stopWork();

    bool hasPreview() const { return previewed() != nullptr; }
    void drawPreviewPaths(const Frame& frame) const;
    void drawPreviewNotes(const Frame& frame) const;

Q_SIGNALS:
    void previewChanged();

protected:
    void showEvent(QShowEvent* /*event*/) override { Q_EMIT previewChanged(); }
    void hideEvent(QHideEvent* /*event*/) override { Q_EMIT previewChanged(); }

private:
    struct Suggestion {
        Tuning tuning;
        std::shared_ptr<const Stage> after;
    };

    const Suggestion* previewed() const;
    void add(Suggestion suggestion);
    void sayNoneWasFound();
    void apply(int row);
    void clear();

    Document& m_document;
    QListWidget* m_list;
    Note* m_note;
    QCheckBox* m_moves;
    QProgressBar* m_progress;
    QPushButton* m_stop;
    std::shared_ptr<const Stage> m_before;
    TuningDirection m_direction = TuningDirection::Easier;
    std::vector<Suggestion> m_suggestions;
    int m_searches = 0;
    BackgroundJob m_job;
};

} // namespace patrol::ui
