#pragma once

#include <QTreeView>

#include <functional>
#include <vector>

namespace patrol::ui {

/// A short table within a panel. It is as tall as its rows, up to a point, and asks only for the cells in view.
class RowList : public QTreeView {
    Q_OBJECT

public:
    /// It is kept, and called later: let it own what it reads.
    using CellText = std::function<QString(int row, int column)>;

    /// Titles that are all empty give a table with no header.
    RowList(const QString& accessibleName, const QStringList& titles);

    void display(std::size_t rowCount, CellText cellText);
    void setEditable();
    /// Unlike setEditable(), it leaves whole rows to be selected, and edits only on a double click or F2.
    void setEditableColumns(QList<int> columns);
    /// Narrow enough for a number.
    void makeColumnNarrow(int column, int digits);
    /// As narrow as its title and the first rows now on display allow, with room to type a number.
    void fitColumn(int column);

    /// The current row if it is selected, else -1.
    int chosenRow() const;
    std::vector<std::size_t> chosenRows() const;
    /// In rising order. This does not signal chosenByUser().
    void choose(const std::vector<std::size_t>& rows);

Q_SIGNALS:
    void chosenByUser();
    void cellEdited(int row, int column, const QString& text);
    void removeRequested();

protected:
    bool event(QEvent* event) override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    void keyPressEvent(QKeyEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    class Model;

    Model* m_model;
    QList<int> m_editableColumns; ///< Empty for all.
    bool m_updating = false;
};

} // namespace patrol::ui
