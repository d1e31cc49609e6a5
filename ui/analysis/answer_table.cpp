#include "ui/analysis/answer_table.h"

#include <QAbstractTableModel>
#include <QHeaderView>
#include <QSortFilterProxyModel>

#include <utility>

namespace patrol::ui {

class AnswerTable::Model final : public QAbstractTableModel {
public:
    Model(QStringList headings, QObject* parent) : QAbstractTableModel(parent), m_headings(std::move(headings)) {}

    void setRows(std::size_t count, Cells cells)
    {
        // A view may ask for the old cells as the reset begins, when what they were read from is gone.
        m_cells = nullptr;
        beginResetModel();
        m_count = static_cast<int>(count);
        m_cells = std::move(cells);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_count; }
    int columnCount(const QModelIndex& /*parent*/) const override { return static_cast<int>(m_headings.size()); }

    QVariant data(const QModelIndex& index, int role) const override
    {
        return role == Qt::DisplayRole && m_cells ? m_cells(static_cast<std::size_t>(index.row()), index.column())
                                                  : QVariant();
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        return role == Qt::DisplayRole && orientation == Qt::Horizontal ? m_headings.value(section) : QVariant();
    }

private:
    QStringList m_headings;
    int m_count = 0;
    Cells m_cells;
};

AnswerTable::AnswerTable(const char* name, const QString& title, const QStringList& headings, QWidget* parent)
    : QTreeView(parent), m_model(new Model(headings, this))
{
    auto* sorted = new QSortFilterProxyModel(this);
    sorted->setSourceModel(m_model);
    setModel(sorted);
    setObjectName(QString::fromLatin1(name));
    setAccessibleName(title);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    header()->setSortIndicator(-1, Qt::AscendingOrder);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setResizeContentsPrecision(0);
    setSortingEnabled(true);

    const auto choose = [this, sorted](const QModelIndex& index) {
        Q_EMIT rowChosen(static_cast<std::size_t>(sorted->mapToSource(index).row()));
    };
    connect(this, &QTreeView::clicked, this, choose);
    connect(this, &QTreeView::activated, this, choose);
}

void AnswerTable::setRows(std::size_t count, Cells cells)
{
    m_model->setRows(count, std::move(cells));
}

} // namespace patrol::ui
