#pragma once

#include "core/model/level.h"
#include "ui/document/background_job.h"
#include "ui/widgets/forms/section.h"

#include <map>
#include <memory>
#include <optional>

namespace patrol {
class Stage;
}

namespace patrol::ui {

class Document;
class RowList;

/// The laps of several selected routes, or of the routes of several selected guards, side by side.
class LapList : public Section {
    Q_OBJECT

public:
    explicit LapList(Document& document);

    void refresh() override;

private:
    void measure();
    void display();

    Document& m_document;
    RowList* m_list;
    std::shared_ptr<const Stage> m_measuredStage;
    std::vector<EntityId> m_measuredRoutes;
    std::map<EntityId, std::optional<double>> m_laps; ///< By route.
    BackgroundJob m_job;
};

} // namespace patrol::ui
