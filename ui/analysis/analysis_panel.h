#pragma once

#include "core/analysis/scope.h"
#include "ui/document/background_job.h"

#include <QPointer>
#include <QTimer>
#include <QWidget>

#include <functional>
#include <memory>
#include <utility>
#include <vector>

class QLabel;
class QPushButton;
class QVBoxLayout;

namespace patrol::ui {

class AnalysisStatus;
class CanvasLayer;
class CanvasView;
class Document;
class Playback;
struct Frame;

/// What the analysis panels work with. All of it must outlive them.
struct AnalysisContext {
    Document& document;
    Playback& playback;
    CanvasView& canvas;
};

/// A panel that keeps one answer in step with the level, off the GUI thread, and draws it on the canvas while it is in
/// view. After an edit the old answer stays up, greyed out, until the new one comes.
class AnalysisPanel : public QWidget {
    Q_OBJECT

public:
    ~AnalysisPanel() override;

    /// Whether the answer shown is for the level and the settings as they are now.
    bool isCurrent() const { return m_state == State::Current; }
    QSize sizeHint() const override { return {320, 520}; }

protected:
    enum class Updates : std::uint8_t { WhileInView, Always };

    AnalysisPanel(const AnalysisContext& context, Updates updates, QWidget* parent);

    /// Must call start().
    virtual void analyse(const std::shared_ptr<const Stage>& stage) = 0;
    virtual void forgetAnswer() = 0;
    virtual void drawMap(const Frame& /*frame*/) const {}
    virtual void drawNotes(const Frame& /*frame*/) const {}
    virtual void drawLegend(const Frame& /*frame*/) const {}

    /// `work` runs on another thread. `show` takes its result, and returns what that assumed, in words.
    template <typename Work, typename Show>
    void start(std::shared_ptr<const Stage> stage, Work work, Show show)
    {
        m_job.start(std::move(work), [this, stage = std::move(stage), show = std::move(show)](auto result) {
            m_answered = stage;
            finish(show(std::move(result)));
        });
    }

    /// Call it when a setting changes.
    void invalidate();
    void redraw();

    const AnalysisContext& context() const { return m_context; }
    bool isInView() const { return m_inView; }
    /// The level that the answer is about. There must be an answer.
    const std::shared_ptr<const Stage>& answered() const { return m_answered; }
    /// Settings go at the top, and are always enabled.
    void addSettings(QLayout* settings);
    QVBoxLayout& answerLayout() const { return *m_answerLayout; }

    QLabel* makeSummary();
    /// Asks for a file's name and calls `write` with it. A failure is shown to the user.
    void exportTo(const QString& title, const QString& filter, const QString& suffix,
                  const std::function<void(const QString&)>& write);
    QPushButton* makePictureButton(const char* name, const QString& menuText);
    /// Puts the run on the timeline, paused at that tick.
    void openRun(Replay replay, Tick tick);

    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

Q_SIGNALS:
    void inViewChanged(bool inView);

private:
    enum class State : std::uint8_t { Stale, Working, Current, Stopped };

    void addLayers();
    void setInView(bool inView);
    void startIfDue();
    void finish(const QString& assumed);
    void stop(const QString& reason);
    void setState(State state);

    AnalysisContext m_context;
    Updates m_updates;
    State m_state = State::Stale;
    bool m_inView = false;
    std::shared_ptr<const Stage> m_answered;
    QWidget* m_answer;
    QVBoxLayout* m_answerLayout;
    AnalysisStatus* m_status;
    std::vector<QPointer<CanvasLayer>> m_layers;
    QTimer m_lull;
    BackgroundJob m_job{[this](const QString& cause) { stop(cause); }};
};

} // namespace patrol::ui
