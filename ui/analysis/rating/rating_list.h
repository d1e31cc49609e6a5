#pragma once

#include "core/analysis/rating/rating.h"

#include <QListWidget>

#include <optional>
#include <vector>

namespace patrol::ui {

/// A sentence about a rating, and what a click on it shows.
struct RatingRow {
    QString text;
    const char* icon = nullptr;
    std::optional<Tick> tick; ///< A moment of the way.
    std::vector<EntityId> guards;

    bool operator==(const RatingRow&) const = default;
};

// `stage` is the one that the answer was found on.
std::vector<RatingRow> rowsForLegs(const RatedWay& way, const Stage& stage);
std::vector<RatingRow> rowsForMoments(const SneakWay& way, const Stage& stage);
std::vector<RatingRow> rowsForBlockers(const SneakReach& reach, const Stage& stage);
/// The bottleneck, and what the details say of the guards and the ways.
std::vector<RatingRow> rowsForFindings(const Rating& rating, const Stage& stage);

/// Shows rows, and keeps its scroll as they change.
class RatingList : public QListWidget {
    Q_OBJECT

public:
    RatingList(const char* name, const QString& title, QWidget* parent = nullptr);

    void setRows(std::vector<RatingRow> rows);

Q_SIGNALS:
    void rowChosen(const patrol::ui::RatingRow& row);

private:
    std::vector<RatingRow> m_rows;
};

} // namespace patrol::ui
