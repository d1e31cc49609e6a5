#pragma once

#include "core/editing/selection.h"
#include "ui/widgets/section.h"

#include <vector>

// The lists that go with a single selected route.
namespace patrol::ui {

class Document;
class RowList;

/// Its rows are selected together with the points on the canvas.
class WaypointList : public Section {
    Q_OBJECT

public:
    explicit WaypointList(Document& document);

    void refresh() override;

private:
    void selectChosen();

    Document& m_document;
    RowList* m_list;
};

/// The guards who walk it. Clicking one selects it.
class RouteGuardList : public Section {
    Q_OBJECT

public:
    explicit RouteGuardList(Document& document);

    void refresh() override;

private:
    void addGuard();

    Document& m_document;
    RowList* m_list;
    std::vector<EntityId> m_guards;
};

} // namespace patrol::ui
