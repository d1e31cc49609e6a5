#pragma once

#include "core/model/route.h"
#include "ui/widgets/forms/ordered_list_section.h"

namespace patrol::ui {

class Document;
class FieldForm;

/// Where a guard may go from the one selected waypoint, with the settings of one branch beneath.
class BranchList : public OrderedListSection {
    Q_OBJECT

public:
    explicit BranchList(Document& document);

    void refresh() override;

private:
    void addBranch();
    void chooseEntry(std::size_t index) override;
    void removeEntry(std::size_t index) override;
    void moveEntry(std::size_t from, std::size_t to) override;
    void edit(const QString& description, const std::function<void(Route&, std::size_t waypoint)>& change);

    Document& m_document;
    FieldForm* m_form;
    std::size_t m_entry = 0;
};

} // namespace patrol::ui
