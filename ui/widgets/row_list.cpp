#include "ui/widgets/row_list.h"

#include "ui/widgets/labels.h"

#include <QAbstractTableModel>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMetaMethod>
#include <QScopedValueRollback>

#include <algorithm>
#include <utility>

namespace patrol::ui {

class RowList::Model : public QAbstractTableModel {
public:
    Model(RowList* list, QStringList titles) : QAbstractTableModel(list), m_list(list), m_titles(std::move(titles)) {}

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_rows; }
    int columnCount(const QModelIndex& /*parent*/) const override { return static_cast<int>(m_titles.size()); }

    QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override
    {
        return role == Qt::DisplayRole ? m_titles.value(section) : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (role == Qt::SizeHintRole)
            return QSize(0, rowHeight());
        if (role != Qt::DisplayRole && role != Qt::EditRole && role != Qt::ToolTipRole)
            return {};
        const QString text = m_cellText(index.row(), index.column());
        return role == Qt::ToolTipRole && !text.isEmpty() ? plainToolTip(text) : text;
    }

    Qt::ItemFlags flags(const QModelIndex& index) const override
    {
        const QList<int>& columns = m_list->m_editableColumns;
        const bool isEditable =
            m_list->editTriggers() != NoEditTriggers && (columns.isEmpty() || columns.contains(index.column()));
        return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, isEditable);
    }

    bool setData(const QModelIndex& index, const QVariant& value, int role) override
    {
        if (value != data(index, role))
            Q_EMIT m_list->cellEdited(index.row(), index.column(), value.toString());
        return true;
    }

    int rowHeight() const { return m_list->fontMetrics().height() + 6; }

    // Rows come and go at the end, because a reset would lose the view's place.
    void update(int rows, CellText cellText)
    {
        if (rows < m_rows) {
            beginRemoveRows({}, rows, m_rows - 1);
            m_rows = rows;
            endRemoveRows();
        }
        m_cellText = std::move(cellText);
        if (rows > m_rows) {
            beginInsertRows({}, m_rows, rows - 1);
            m_rows = rows;
            endInsertRows();
        }
    }

private:
    RowList* m_list;
    QStringList m_titles;
    CellText m_cellText;
    int m_rows = 0;
};

RowList::RowList(const QString& accessibleName, const QStringList& titles) : m_model(new Model(this, titles))
{
    setModel(m_model);
    setAccessibleName(accessibleName);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setEditTriggers(NoEditTriggers);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setHeaderHidden(titles.join(QString()).isEmpty());
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::Stretch);
    header()->setSectionsMovable(false);
}

void RowList::display(std::size_t rowCount, CellText cellText)
{
    constexpr int mostRowsInView = 6;
    const QScopedValueRollback updating(m_updating, true);
    const auto rows = static_cast<int>(rowCount);
    m_model->update(rows, std::move(cellText));
    viewport()->update();
    const int headerHeight = isHeaderHidden() ? 0 : header()->sizeHint().height();
    setFixedHeight(headerHeight + std::min(rows, mostRowsInView) * m_model->rowHeight() + 2 * frameWidth());
    setVisible(rows > 0);
}

void RowList::setEditable()
{
    setEditTriggers(DoubleClicked | SelectedClicked | EditKeyPressed | AnyKeyPressed);
    setSelectionBehavior(SelectItems);
    setAllColumnsShowFocus(false);
}

void RowList::setEditableColumns(QList<int> columns)
{
    m_editableColumns = std::move(columns);
    setEditTriggers(DoubleClicked | EditKeyPressed);
}

void RowList::makeColumnNarrow(int column, int digits)
{
    header()->setMinimumSectionSize(0);
    header()->setSectionResizeMode(column, QHeaderView::Fixed);
    header()->resizeSection(column, fontMetrics().horizontalAdvance(u'0') * (digits + 1));
}

void RowList::fitColumn(int column)
{
    constexpr int mostRowsMeasured = 100;
    const int digit = fontMetrics().horizontalAdvance(u'0');
    int widest =
        std::max(4 * digit, fontMetrics().horizontalAdvance(model()->headerData(column, Qt::Horizontal).toString()));
    for (int row = 0; row < std::min(model()->rowCount(), mostRowsMeasured); ++row)
        widest = std::max(widest, fontMetrics().horizontalAdvance(model()->index(row, column).data().toString()));
    header()->setSectionResizeMode(column, QHeaderView::Fixed);
    header()->resizeSection(column, widest + 3 * digit / 2);
}

int RowList::chosenRow() const
{
    return selectionModel()->isSelected(currentIndex()) ? currentIndex().row() : -1;
}

std::vector<std::size_t> RowList::chosenRows() const
{
    std::vector<std::size_t> rows;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.push_back(static_cast<std::size_t>(row));
    }
    std::ranges::sort(rows);
    return rows;
}

void RowList::choose(const std::vector<std::size_t>& rows)
{
    if (rows == chosenRows())
        return;
    const QScopedValueRollback updating(m_updating, true);
    const auto cell = [this](std::size_t row) { return m_model->index(static_cast<int>(row), 0); };
    QItemSelection selection;
    for (auto first = rows.begin(); first != rows.end();) {
        auto last = std::adjacent_find(first, rows.end(), [](std::size_t a, std::size_t b) { return b != a + 1; });
        last = last == rows.end() ? last - 1 : last;
        selection.select(cell(*first), cell(*last).siblingAtColumn(header()->count() - 1));
        first = last + 1;
    }
    clearSelection();
    selectionModel()->select(selection, QItemSelectionModel::Select);
    if (!rows.empty())
        selectionModel()->setCurrentIndex(cell(rows.front()), QItemSelectionModel::NoUpdate);
}

bool RowList::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        // Otherwise the window's Delete would remove the very thing that the rows belong to.
        const auto* key = static_cast<QKeyEvent*>(event);
        const bool removes =
            key->matches(QKeySequence::Delete) && isSignalConnected(QMetaMethod::fromSignal(&RowList::removeRequested));
        const bool isPlain = !key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
        const bool types = editTriggers().testFlag(AnyKeyPressed) && !key->text().isEmpty();
        const bool edits = editTriggers() != NoEditTriggers && isPlain && (key->key() == Qt::Key_F2 || types);
        if (removes || edits || key->key() == Qt::Key_Up || key->key() == Qt::Key_Down) {
            event->accept();
            return true;
        }
    }
    return QTreeView::event(event);
}

// Tab, while editing, goes on to the next cell. A tree would go to the next row.
QModelIndex RowList::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers)
{
    if (selectionBehavior() != SelectItems || (action != MoveNext && action != MovePrevious))
        return QTreeView::moveCursor(action, modifiers);
    const int columns = header()->count();
    const int cell = currentIndex().row() * columns + currentIndex().column() + (action == MoveNext ? 1 : -1);
    return m_model->index(cell / columns, cell % columns);
}

void RowList::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Delete))
        Q_EMIT removeRequested();
    else
        QTreeView::keyPressEvent(event);
}

void RowList::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected)
{
    QTreeView::selectionChanged(selected, deselected);
    if (!m_updating)
        Q_EMIT chosenByUser();
}

} // namespace patrol::ui
