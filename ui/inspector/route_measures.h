#pragma once

#include "core/model/level.h"
#include "ui/document/background_job.h"
#include "ui/widgets/forms/section.h"

#include <memory>

class QGridLayout;

namespace patrol {
class Stage;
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

    static Measures measure(const Stage& stage, EntityId routeId);
    QLabel* addFigure(const char* name, const QString& label, const QString& help);
    void display(const Measures& measures);
    void showFailure(const QString& cause);

    Document& m_document;
    QGridLayout* m_grid;
    QLabel* m_length;
    QLabel* m_lapTime;
    std::shared_ptr<const Stage> m_measuredStage;
    EntityId m_measuredRoute = noEntity;
    BackgroundJob m_job;
};

} // namespace patrol::ui
