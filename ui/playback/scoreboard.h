#pragma once

#include <QWidget>

#include <cstdint>

class QLabel;

namespace patrol::ui {

class Playback;

/// The time, the score and the guards outwitted. With loot to fetch, how often the player was noticed takes the place
/// of those two, which count only chases. It subscribes to the core's signals.
class Scoreboard : public QWidget {
    Q_OBJECT

public:
    explicit Scoreboard(Playback& playback, QWidget* parent = nullptr);

private:
    QLabel* addReading(const char* name, const QString& caption, const QString& widest);
    void showReadings();

    const Playback& m_playback;
    std::int64_t m_score = 0;
    int m_outwitted = 0;
    std::size_t m_chasers = 0;
    std::size_t m_guardsCounted = 0;
    QLabel* m_scoreLabel = nullptr;
    QLabel* m_outwittedLabel = nullptr;
    QLabel* m_noticedLabel = nullptr;
    QLabel* m_timeLabel = nullptr;
};

} // namespace patrol::ui
