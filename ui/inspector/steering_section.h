#pragma once

#include "core/model/vehicle.h"
#include "ui/widgets/forms/ordered_list_section.h"

namespace patrol::ui {

class Document;
class FieldForm;
class Note;

/// The selected vehicles' steering, with the settings of one entry beneath.
/// Of several vehicles' lists it shows as much as has the same types, so a whole flock can be tuned at once.
class SteeringSection : public OrderedListSection {
    Q_OBJECT

public:
    explicit SteeringSection(Document& document);

    void refresh() override;

private:
    QAction* makeAddAction();
    std::size_t sharedNow() const;
    void addEntry(const Json& type);
    void chooseEntry(std::size_t index) override;
    void removeEntry(std::size_t index) override;
    void moveEntry(std::size_t from, std::size_t to) override;
    void editEach(const QString& description, const std::function<void(std::vector<Steering>&)>& change);

    Document& m_document;
    Note* m_hint;
    FieldForm* m_form;
    std::size_t m_shared = 0; ///< How many entries, from the first, all the vehicles have in common.
    std::size_t m_entry = 0;
};

} // namespace patrol::ui
