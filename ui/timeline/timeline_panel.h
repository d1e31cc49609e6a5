#pragma once

#include "core/simulation/event.h"

#include <QWidget>

class QLabel;
class QToolBar;

namespace patrol::ui {

class Document;
class Playback;
class TimelineView;

/// The timeline, with its controls and the event log beside it.
class TimelinePanel : public QWidget {
    Q_OBJECT

public:
    /// `transport` holds the actions that wind the run.
    TimelinePanel(Document& document, Playback& playback, const QList<QAction*>& transport, QWidget* parent = nullptr);

    TimelineView& view() const { return *m_view; }
    /// In view only during a far seek.
    QAction* stopSeekingAction() const { return m_stopSeeking; }

Q_SIGNALS:
    void eventChosen(const patrol::Event& event);

private:
    void addSpeedBox(QToolBar& bar);
    QToolBar* makeSeekBar();
    void showVerdict();

    Playback& m_playback;
    TimelineView* m_view;
    QLabel* m_verdict;
    QAction* m_stopSeeking = nullptr;
};

} // namespace patrol::ui
