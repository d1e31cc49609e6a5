#include "ui/outline/outline_model.h"

#include "core/editing/entity_edits.h"
#include "ui/document/conversions.h"
#include "ui/document/document.h"
#include "ui/style/icons.h"
#include "ui/widgets/kind_labels.h"
#include "ui/widgets/labels.h"

#include <QGuiApplication>
#include <QPalette>

#include <span>
#include <utility>

// An index's internal id is 0 for a group, and for an entity one more than its group's row.
namespace patrol::ui {

using namespace Qt::StringLiterals;

OutlineModel::OutlineModel(Document& document, QObject* parent) : QAbstractItemModel(parent), m_document(document)
{
    rebuild();
}

std::vector<OutlineModel::Group> OutlineModel::groupsOf(const Level& level) const
{
    std::vector<Group> groups;
    const auto addGroup = [&](Group group, const auto& list) {
        int number = 0;
        for (const Entity& entity : list) {
            const Row row{&entity, number++};
            if (!m_filter.isEmpty() && !nameOf(group, row).contains(m_filter, Qt::CaseInsensitive))
                continue;
            group.rows.push_back(row);
            group.hidden += entity.hidden ? 1 : 0;
            group.locked += entity.locked ? 1 : 0;
        }
        if (!group.rows.empty())
            groups.push_back(std::move(group));
    };
    forEachKind([&]<typename Kind>(const Kind& kind) {
        const KindLabels labels = labelsOf<EntityOf<Kind>>();
        if (labels.outlineRank >= 0)
            addGroup(
                {labels.icon, labels.outlineRank, labels.plural, Kind::isSingle ? labels.singular : labels.unnamed},
                kind.in(level));
    });
    std::ranges::sort(groups, {}, &Group::rank);
    return groups;
}

void OutlineModel::catchUp()
{
    if (m_level != m_document.snapshot())
        rebuild();
}

void OutlineModel::setFilter(const QString& text)
{
    m_filter = text.trimmed();
    rebuild();
}

void OutlineModel::rebuild()
{
    std::vector<Group> groups = groupsOf(m_document.level());
    QModelIndexList changed;
    const bool staysInPlace = findChangedRows(groups, changed);
    if (!staysInPlace)
        beginResetModel();
    m_groups = std::move(groups);
    m_level = m_document.snapshot();
    if (!staysInPlace) {
        endResetModel();
        return;
    }
    for (const QModelIndex& row : std::as_const(changed)) {
        for (const QModelIndex& shown : {row, row.parent()}) {
            if (shown.isValid())
                Q_EMIT dataChanged(shown, shown.siblingAtColumn(LockedColumn));
        }
    }
}

// False if rows have come or gone, or if so many have changed that a reset is quicker.
bool OutlineModel::findChangedRows(const std::vector<Group>& groups, QModelIndexList& changed) const
{
    constexpr qsizetype mostChanged = 200;
    if (groups.size() != m_groups.size())
        return false;
    for (std::size_t group = 0; group < groups.size(); ++group) {
        const std::vector<Row>& before = m_groups[group].rows;
        const std::vector<Row>& after = groups[group].rows;
        if (before.size() != after.size() || std::string_view(groups[group].key) != m_groups[group].key)
            return false;
        for (std::size_t row = 0; row < after.size(); ++row) {
            const Entity& was = *before[row].entity;
            const Entity& is = *after[row].entity;
            if (was.id != is.id || changed.size() > mostChanged)
                return false;
            if (was.hidden != is.hidden || was.locked != is.locked || was.name != is.name)
                changed << entityIndex(group, row);
        }
    }
    return true;
}

QModelIndex OutlineModel::entityIndex(std::size_t group, std::size_t row) const
{
    if (m_groups[group].title.isEmpty())
        return createIndex(static_cast<int>(group), NameColumn);
    return createIndex(static_cast<int>(row), NameColumn, quintptr{group + 1});
}

const OutlineModel::Group& OutlineModel::groupAt(const QModelIndex& index) const
{
    return m_groups[index.internalId() == 0 ? static_cast<std::size_t>(index.row()) : index.internalId() - 1];
}

const OutlineModel::Row* OutlineModel::rowAt(const QModelIndex& index) const
{
    if (!index.isValid())
        return nullptr;
    const Group& group = groupAt(index);
    if (index.internalId() != 0)
        return &group.rows[static_cast<std::size_t>(index.row())];
    return group.title.isEmpty() ? &group.rows.front() : nullptr;
}

EntityId OutlineModel::idAt(const QModelIndex& index) const
{
    const Row* row = rowAt(index);
    return row ? row->entity->id : noEntity;
}

std::set<EntityId> OutlineModel::idsUnder(const QModelIndex& index) const
{
    if (const Row* row = rowAt(index))
        return {row->entity->id};
    std::set<EntityId> ids;
    for (const Row& row : groupAt(index).rows)
        ids.insert(ids.end(), row.entity->id);
    return ids;
}

std::set<EntityId> OutlineModel::idsIn(const QItemSelection& rows) const
{
    std::set<EntityId> ids;
    for (const QItemSelectionRange& range : rows) {
        const QModelIndex parent = range.parent();
        for (int row = range.top(); row <= range.bottom(); ++row)
            ids.insert(ids.end(), idAt(index(row, NameColumn, parent)));
    }
    ids.erase(noEntity);
    return ids;
}

QItemSelection OutlineModel::rowsOf(const Selection& selection) const
{
    QItemSelection found;
    for (std::size_t group = 0; group < m_groups.size() && !selection.empty(); ++group) {
        const std::vector<Row>& rows = m_groups[group].rows;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const std::size_t first = row;
            while (row < rows.size() && selection.contains(rows[row].entity->id))
                ++row;
            if (row > first)
                found.select(entityIndex(group, first), entityIndex(group, row - 1).siblingAtColumn(LockedColumn));
        }
    }
    return found;
}

QModelIndex OutlineModel::index(int row, int column, const QModelIndex& parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    return createIndex(row, column, static_cast<quintptr>(parent.row() + 1));
}

QModelIndex OutlineModel::parent(const QModelIndex& child) const
{
    return child.internalId() == 0 ? QModelIndex() : createIndex(static_cast<int>(child.internalId()) - 1, NameColumn);
}

int OutlineModel::rowCount(const QModelIndex& parent) const
{
    if (!parent.isValid())
        return static_cast<int>(m_groups.size());
    return parent.column() != NameColumn || rowAt(parent) ? 0 : static_cast<int>(groupAt(parent).rows.size());
}

int OutlineModel::columnCount(const QModelIndex& /*parent*/) const
{
    return ColumnCount;
}

Qt::ItemFlags OutlineModel::flags(const QModelIndex& index) const
{
    if (!index.isValid())
        return {};
    Qt::ItemFlags flags = Qt::ItemIsEnabled;
    if (rowAt(index))
        flags |= Qt::ItemIsSelectable | Qt::ItemNeverHasChildren;
    return flags.setFlag(Qt::ItemIsEditable, index.column() == NameColumn && index.internalId() != 0);
}

QString OutlineModel::nameOf(const Group& group, const Row& row)
{
    if (group.title.isEmpty())
        return group.unnamed;
    return row.entity->name.empty() ? group.unnamed.arg(row.number) : toQString(row.entity->name);
}

QVariant OutlineModel::data(const QModelIndex& index, int role) const
{
    return index.column() == NameColumn ? nameData(index, role) : flagData(index, role);
}

QVariant OutlineModel::nameData(const QModelIndex& index, int role) const
{
    const Group& group = groupAt(index);
    const Row* row = rowAt(index);
    const bool isTopLevel = index.internalId() == 0;
    switch (role) {
    case Qt::DisplayRole:
        return row ? nameOf(group, *row) : u"%1 (%2)"_s.arg(group.title).arg(group.rows.size());
    case Qt::EditRole:
        return row ? toQString(row->entity->name) : QVariant();
    case Qt::ToolTipRole:
        return row ? plainToolTip(nameOf(group, *row)) : QVariant();
    case Qt::DecorationRole:
        return isTopLevel ? themedIcon(QLatin1StringView(group.key)) : QVariant();
    case Qt::ForegroundRole:
        return row && row->entity->hidden ? QGuiApplication::palette().placeholderText() : QVariant();
    case groupKeyRole:
        return QString::fromLatin1(group.key);
    default:
        return {};
    }
}

QVariant OutlineModel::flagData(const QModelIndex& index, int role) const
{
    const bool isHiding = index.column() == HiddenColumn;
    if (role == Qt::ToolTipRole || role == Qt::AccessibleTextRole)
        return isHiding ? tr("Hide from the canvas, or show") : tr("Lock against the mouse, or unlock");
    if (role != Qt::CheckStateRole)
        return {};
    if (const Row* row = rowAt(index))
        return (isHiding ? row->entity->hidden : row->entity->locked) ? Qt::Checked : Qt::Unchecked;
    const Group& group = groupAt(index);
    const std::size_t count = isHiding ? group.hidden : group.locked;
    if (count == group.rows.size())
        return Qt::Checked;
    return count == 0 ? Qt::Unchecked : Qt::PartiallyChecked;
}

bool OutlineModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (index.column() != NameColumn && role == Qt::CheckStateRole) {
        setFlag(idsUnder(index), index.column(), value.toInt() == Qt::Checked);
        return true;
    }
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable))
        return false;
    const EntityId id = idAt(index);
    const std::string name = value.toString().toStdString();
    if (const auto problem = renameProblem(m_document.level(), id, name)) {
        Q_EMIT renameRefused(toQString(*problem));
        return false;
    }
    m_document.edit(tr("Rename"), [&](Level& level) { renameEntity(level, id, name); });
    return true;
}

void OutlineModel::setFlag(const std::set<EntityId>& ids, int column, bool isOn)
{
    const bool isHiding = column == HiddenColumn;
    const QString hiding = isOn ? tr("Hide") : tr("Show");
    const QString locking = isOn ? tr("Lock") : tr("Unlock");
    m_document.edit(isHiding ? hiding : locking, [&](Level& level) {
        forEachEntity(level, [&](Entity& entity) {
            if (ids.contains(entity.id))
                (isHiding ? entity.hidden : entity.locked) = isOn;
        });
    });
}

} // namespace patrol::ui
