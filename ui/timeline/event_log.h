#pragma once

#include "core/simulation/event.h"

#include <QTreeWidget>

#include <deque>
#include <optional>

namespace patrol::ui {

class Playback;

/// Lists the run's events, with those still to come dimmed, and keeps the present in view.
/// It subscribes to the core's signals.
class EventLog : public QTreeWidget {
    Q_OBJECT

public:
    explicit EventLog(Playback& playback, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {280, 60}; }

Q_SIGNALS:
    void eventChosen(const patrol::Event& event);

protected:
    void paintEvent(QPaintEvent* event) override;
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    void note(const Event& event);
    void listNoted();
    void append(const Event& event);
    void relist();
    void followPresent();

    const Playback& m_playback;
    std::deque<Event> m_listed;
    std::deque<Event> m_noted;     ///< Since the last frame.
    std::optional<int> m_pastRows; ///< As last shown. None if the rows have changed since.
};

} // namespace patrol::ui
