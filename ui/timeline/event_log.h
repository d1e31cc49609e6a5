#pragma once

#include "core/simulation/event.h"

#include <QTreeWidget>

#include <deque>

namespace patrol::ui {

class Playback;

/// Lists what has happened in the run. It subscribes to the core's signals.
class EventLog : public QTreeWidget {
    Q_OBJECT

public:
    explicit EventLog(Playback& playback, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {280, 100}; }

Q_SIGNALS:
    void eventChosen(const patrol::Event& event);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void note(const Event& event);
    void listNoted();
    void append(const Event& event);
    void relist();

    const Playback& m_playback;
    std::deque<Event> m_listed;
    std::deque<Event> m_noted; ///< Since the last frame.
};

} // namespace patrol::ui
