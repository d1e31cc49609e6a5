#pragma once

#include "ui/widgets/forms/section.h"
#include "ui/widgets/row_list.h"

#include <optional>

namespace patrol::ui {

/// A list of entries whose order matters, with buttons to add, remove and move them.
class OrderedListSection : public Section {
    Q_OBJECT

protected:
    OrderedListSection(Title title, const QString& accessibleName, const QStringList& columns);

    /// `add` is followed by the buttons that remove and move.
    void addButtons(QAction* add);
    void displayEntries(std::size_t count, RowList::CellText cellText, std::optional<std::size_t> chosen);
    RowList* list() const { return m_list; }

    virtual void chooseEntry(std::size_t index) = 0;
    virtual void removeEntry(std::size_t index) = 0;
    /// `to` is a neighbour of `from`.
    virtual void moveEntry(std::size_t from, std::size_t to) = 0;

private:
    RowList* m_list;
    QAction* m_up = nullptr;
    QAction* m_down = nullptr;
    QAction* m_remove = nullptr;
    std::size_t m_chosen = 0;
};

} // namespace patrol::ui
