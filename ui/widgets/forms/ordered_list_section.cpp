#include "ui/widgets/forms/ordered_list_section.h"

#include "ui/style/actions.h"

#include <utility>

namespace patrol::ui {

OrderedListSection::OrderedListSection(Title title, const QString& accessibleName, const QStringList& columns)
    : Section(std::move(title)), m_list(add(new RowList(accessibleName, columns)))
{
    connect(m_list, &RowList::chosenByUser, this, [this] {
        if (const std::vector<std::size_t> rows = m_list->chosenRows(); !rows.empty())
            chooseEntry(rows.front());
    });
}

void OrderedListSection::addButtons(QAction* add)
{
    m_remove = makeAction({"remove-entry", tr("Remove"), tr("Remove the selected entry."), {}, "remove"}, this,
                          [this] { removeEntry(m_chosen); });
    m_up = makeAction({"move-entry-up", tr("Move Up"), tr("Put the selected entry earlier in the list."), {}, "up"},
                      this, [this] { moveEntry(m_chosen, m_chosen - 1); });
    m_down =
        makeAction({"move-entry-down", tr("Move Down"), tr("Put the selected entry later in the list."), {}, "down"},
                   this, [this] { moveEntry(m_chosen, m_chosen + 1); });
    for (QAction* action : {add, m_remove, m_up, m_down})
        addButton(action);
    connect(m_list, &RowList::removeRequested, m_remove, &QAction::trigger);
}

void OrderedListSection::displayEntries(std::size_t count, RowList::CellText cellText,
                                        std::optional<std::size_t> chosen)
{
    m_list->display(count, std::move(cellText));
    m_list->choose(chosen ? std::vector{*chosen} : std::vector<std::size_t>());
    m_chosen = chosen.value_or(0);
    m_remove->setEnabled(chosen.has_value());
    m_up->setEnabled(chosen && m_chosen > 0);
    m_down->setEnabled(chosen && m_chosen + 1 < count);
}

} // namespace patrol::ui
