#pragma once

#include <QTreeWidget>

namespace patrol::ui {

class KeyFigures;

/// Every figure beside what it was when it was pinned, or before the last edit.
class ComparisonTable : public QTreeWidget {
    Q_OBJECT

public:
    explicit ComparisonTable(const KeyFigures& figures, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    const KeyFigures& m_figures;
};

} // namespace patrol::ui
