#pragma once

#include <QWidget>

#include <functional>
#include <vector>

class QAction;
class QHBoxLayout;
class QLabel;
class QScrollArea;
class QToolButton;

namespace patrol::ui {

/// A piece of a panel. It is built once and updated in place, so focus and scrolling survive an edit.
class PanelPart : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    virtual void refresh() = 0;
};

/// Parts, one above the other.
class PartColumn : public PanelPart {
    Q_OBJECT

public:
    PartColumn();

    template <typename Widget>
    Widget* add(Widget* widget)
    {
        append(widget);
        return widget;
    }

    void refresh() override;

private:
    void append(QWidget* widget);

    std::vector<PanelPart*> m_parts;
};

/// A column under a heading. It is out of sight, and costs nothing more, while its title is empty.
class Section : public PartColumn {
    Q_OBJECT

public:
    using Title = std::function<QString()>;

    /// A section with no icon is a minor one, within another.
    explicit Section(Title title, const char* icon = nullptr);

    /// Beside the heading.
    QToolButton* addButton(QAction* action);

    void refresh() override;

private:
    Title m_title;
    QHBoxLayout* m_heading;
    QLabel* m_label;
};

QToolButton* makeToolButton(QAction* action);
/// Scrolls the column up and down only.
QScrollArea* makeScrollArea(PartColumn* column);

} // namespace patrol::ui
