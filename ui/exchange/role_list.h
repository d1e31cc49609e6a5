#pragma once

#include "core/exchange/foreign_map.h"

#include <QTreeWidget>

#include <map>

namespace patrol {
struct LabelUse;
} // namespace patrol

namespace patrol::ui {

/// A map's layers, classes, properties and object names, each with a choice of role.
class RoleList : public QTreeWidget {
    Q_OBJECT

public:
    explicit RoleList(QWidget* parent = nullptr);

    /// The choices made so far stay, since the levels of one project share their labels.
    void setMap(const ForeignMap& map);
    /// The labels that the user has not left to be guessed.
    const std::map<Label, Role>& chosen() const { return m_chosen; }

Q_SIGNALS:
    void choiceChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    static QString nameOf(Role role);
    void addRow(QTreeWidgetItem* group, const LabelUse& use, Role guess);

    std::map<Label, Role> m_chosen;
};

} // namespace patrol::ui
