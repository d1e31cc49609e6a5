#pragma once

#include <QWidget>

class QComboBox;
class QLabel;

namespace patrol::ui {

class ToolBox;

/// The current tool's setting, for the toolbar: what new walls block, or how new guards behave.
class ToolOptions : public QWidget {
    Q_OBJECT

public:
    explicit ToolOptions(ToolBox& tools, QWidget* parent = nullptr);

private:
    void listBehaviours();
    void suggestBehaviour();
    void followTool();

    ToolBox& m_tools;
    QLabel* m_label;
    QComboBox* m_blocks;
    QComboBox* m_behaviour;
    QStringList m_names;
};

} // namespace patrol::ui
