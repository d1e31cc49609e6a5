#pragma once

#include <QStringList>
#include <QTreeView>

#include <functional>

namespace patrol::ui {

/// A read-only table that asks for each cell as it is drawn, so that a great many rows cost little. It can be sorted.
class AnswerTable : public QTreeView {
    Q_OBJECT

public:
    using Cells = std::function<QVariant(std::size_t row, int column)>;

    AnswerTable(const char* name, const QString& title, const QStringList& headings, QWidget* parent = nullptr);

    void setRows(std::size_t count, Cells cells);
    void clear() { setRows(0, nullptr); }

Q_SIGNALS:
    /// By a click or the keyboard. The row is as it was given, however the table is sorted.
    void rowChosen(std::size_t row);

private:
    class Model;

    Model* m_model;
};

} // namespace patrol::ui
