#pragma once

#include "core/exchange/doubt.h"

#include <QWidget>

#include <vector>

class QLabel;
class QListWidget;
class QPushButton;

namespace patrol::ui {

/// Where an import may be wrong, numbered as in the preview. It takes no room while there is nothing to doubt.
class DoubtList : public QWidget {
    Q_OBJECT

public:
    explicit DoubtList(QWidget* parent = nullptr);

    void setDoubts(const std::vector<Doubt>& doubts);

Q_SIGNALS:
    void currentChanged(int index);
    void accepted(patrol::DoubtKind kind);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<DoubtKind> m_kinds;
    QLabel* m_heading;
    QListWidget* m_list;
    QPushButton* m_accept;
};

} // namespace patrol::ui
