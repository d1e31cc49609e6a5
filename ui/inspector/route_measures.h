#pragma once

#include "core/model/level.h"
#include "ui/document/background_job.h"
#include "ui/widgets/section.h"

#include <memory>

class QGridLayout;

namespace patrol {
class Terrain;
}

namespace patrol::ui {

class Document;

/// The selected route's length and lap time, as its first guard really walks it. They are found off the GUI thread.
class RouteMeasures : public PanelPart {
    Q_OBJECT

public:
    explicit RouteMeasures(Document& document);

    void refresh() override;

private:
    struct Measures;

    static Measures measure(const std::shared_ptr<const Level>& level, EntityId routeId,
                            const std::shared_ptr<const Terrain>& terrain);
    QLabel* addFigure(const char* name, const QString& label, const QString& help);
    void display(const Measures& measures);

    Document& m_document;
    QGridLayout* m_grid;
    QLabel* m_length;
    QLabel* m_lapTime;
    std::shared_ptr<const Level> m_measuredLevel;
    EntityId m_measuredRoute = noEntity;
    std::shared_ptr<const Terrain> m_terrain; ///< Kept, since most edits spare the walls.
    BackgroundJob m_job;
};

} // namespace patrol::ui
