#pragma once

#include "core/model/level.h"
#include "ui/document/background_job.h"
#include "ui/widgets/forms/section.h"

#include <memory>
#include <optional>
#include <vector>

namespace patrol {
class Stage;
}

namespace patrol::ui {

class Document;
class Note;
class RowList;

/// The waypoints of the one selected route, with the times at which its first guard first gets to them. Its rows are
/// selected together with the points on the canvas, and edited in place.
class WaypointTable : public Section {
    Q_OBJECT

public:
    explicit WaypointTable(Document& document);

    void refresh() override;

private:
    void measure();
    void display();
    void selectChosen();
    void editCell(int row, int column, const QString& text);

    Document& m_document;
    RowList* m_list;
    Note* m_problem;
    std::shared_ptr<const Stage> m_measuredStage;
    EntityId m_measuredRoute = noEntity;
    std::vector<std::optional<double>> m_arrivals; ///< Seconds, by waypoint.
    BackgroundJob m_job;
};

} // namespace patrol::ui
