#pragma once

#include "core/analysis/scope.h"
#include "ui/document/background_job.h"

#include <QElapsedTimer>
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
class KeyFigures;
class Playback;
struct Frame;

/// What the analysis panels work with. All of it must outlive them.
struct AnalysisContext {
    Document& document;
    Playback& playback;
    CanvasView& canvas;
    KeyFigures& figures;
};

/// A panel that keeps one answer in step with the level, off the GUI thread, and draws it on the canvas.
///
/// The latest wins: work under way is finished and shown, and then starts again on the newest level, so the answer
/// follows a drag. The last answer stays as it is meanwhile, and progress is shown only once the next is overdue.
class AnalysisPanel : public QWidget {
    Q_OBJECT

public:
    ~AnalysisPanel() override;

    /// Whether the answer shown is for the level and the settings as they are now.
    bool isCurrent() const;
    /// Whether it is also as detailed as it is going to be.
    bool isComplete() const { return isCurrent() && !isWorking() && !m_lull.isActive(); }
    bool isWorking() const { return m_job.isRunning(); }
    /// Whether the answer has been out of date for long enough to say so.
    bool isOverdue() const { return m_isSlow && !isCurrent(); }
    /// Why there is no answer, if the work failed or was cancelled.
    const QString& stopReason() const { return m_stopReason; }

    /// Draws the answer on the canvas even while the panel is out of view.
    void setAlwaysDrawn(bool always);
    /// Stops the work until the next edit, and waits for its thread.
    void stopWork();

    QSize sizeHint() const override { return {320, 520}; }

Q_SIGNALS:
    /// isCurrent(), isOverdue() or stopReason() may differ.
    void statusChanged();
    /// isInView() or isDrawn() differs.
    void presenceChanged();

protected:
    enum class Updates : std::uint8_t { WhileInView, Always };

    AnalysisPanel(const AnalysisContext& context, Updates updates, QWidget* parent);

    /// Must call start().
    virtual void analyse(const std::shared_ptr<const Stage>& stage) = 0;
    /// May call start() for details that are too slow to follow a drag. It is called after each answer, once the level
    /// is still, and an edit cancels its work.
    virtual void refine(const std::shared_ptr<const Stage>& /*stage*/) {}
    virtual void forgetAnswer() = 0;

    // From the bottom: on the bare floor, over the walls and routes, over the agents, and over everything.
    virtual void drawMap(const Frame& /*frame*/) const {}
    virtual void drawPaths(const Frame& /*frame*/) const {}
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
    /// Call it when more detail may be wanted.
    void requestRefinement() { m_lull.start(); }
    /// Does it now, or else when the answer has caught up, unless another edit comes first.
    void whenCurrent(std::function<void()> command);
    void redraw();

    const AnalysisContext& context() const { return m_context; }
    bool isInView() const { return m_inView; }
    bool isDrawn() const { return m_inView || m_alwaysDrawn; }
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

private:
    enum class Task : std::uint8_t { None, Answering, Refining };
    enum class StopCause : std::uint8_t { NewLevel, Request, Failure };

    void addLayers();
    void setInView(bool inView);
    void noteEdit();
    void hurry();
    void cancelTask();
    void startIfDue();
    void refineIfStill();
    void beginTask(Task task);
    void finish(const QString& assumed);
    void stopByRequest();
    void stop(StopCause cause, const QString& reason);
    void setSlow(bool slow);

    AnalysisContext m_context;
    Updates m_updates;
    bool m_inView = false;
    bool m_alwaysDrawn = false;

    Task m_task = Task::None;
    bool m_isDue = true; ///< The stage or the settings have changed since the last answer was begun.
    bool m_isSlow = false;
    std::shared_ptr<const Stage> m_answered;
    QString m_stopReason;
    std::function<void()> m_waitingCommand;

    QWidget* m_answer;
    QVBoxLayout* m_answerLayout;
    AnalysisStatus* m_status;
    std::vector<QPointer<CanvasLayer>> m_layers;
    QElapsedTimer m_sinceTaskBegan;
    QTimer m_patience;
    QTimer m_lull;
    BackgroundJob m_job;
};

} // namespace patrol::ui
