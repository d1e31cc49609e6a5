#pragma once

#include "core/editing/selection.h"

#include <QAbstractItemModel>
#include <QItemSelection>

#include <memory>
#include <vector>

namespace patrol::ui {

class Document;

/// The level's entities in groups by kind, with columns that hide and lock them. It reads from a snapshot, so it
/// stays consistent until it is told to catch up.
class OutlineModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { NameColumn, HiddenColumn, LockedColumn, ColumnCount };
    /// A name for a group that does not depend on the language. It is also its icon's.
    static constexpr int groupKeyRole = Qt::UserRole;

    explicit OutlineModel(Document& document, QObject* parent = nullptr);

    void catchUp();
    /// Leaves only the entities whose names hold this text, in any case.
    void setFilter(const QString& text);

    /// None for a group.
    EntityId idAt(const QModelIndex& index) const;
    /// An entity's own, or those of all the entities that a group lists.
    std::set<EntityId> idsUnder(const QModelIndex& index) const;
    std::set<EntityId> idsIn(const QItemSelection& rows) const;
    QItemSelection rowsOf(const Selection& selection) const;

    /// Hides or locks, by the column.
    void setFlag(const std::set<EntityId>& ids, int column, bool isOn);

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

Q_SIGNALS:
    void renameRefused(const QString& reason);

private:
    struct Row {
        const Entity* entity = nullptr;
        int number = 0; ///< Its place in its list, to tell those that have no names apart.
    };

    struct Group {
        const char* key = "";
        int rank = 0;
        QString title;   ///< Empty for the player and the goal, who stand in their groups' place.
        QString unnamed; ///< What to call an entity with no name. It may hold %1, for its number.
        std::vector<Row> rows;
        std::size_t hidden = 0;
        std::size_t locked = 0;
    };

    std::vector<Group> groupsOf(const Level& level) const;
    void rebuild();
    bool findChangedRows(const std::vector<Group>& groups, QModelIndexList& changed) const;

    QModelIndex entityIndex(std::size_t group, std::size_t row) const;
    const Group& groupAt(const QModelIndex& index) const;
    const Row* rowAt(const QModelIndex& index) const;
    static QString nameOf(const Group& group, const Row& row);
    QVariant nameData(const QModelIndex& index, int role) const;
    QVariant flagData(const QModelIndex& index, int role) const;

    Document& m_document;
    std::shared_ptr<const Level> m_level;
    std::vector<Group> m_groups;
    QString m_filter;
};

} // namespace patrol::ui
