#pragma once

#include "core/editing/selection.h"
#include "ui/widgets/forms/section.h"

#include <vector>

namespace patrol::ui {

class Document;
class RowList;

/// The guards who walk the one selected route. Clicking one selects it.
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
