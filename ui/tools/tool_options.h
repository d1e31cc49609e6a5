#pragma once

#include <QWidget>

class QComboBox;
class QLabel;

namespace patrol::ui {

class ToolBox;

/// The current tool's setting, for the toolbar: what new walls block, how new guards behave, or whom the selected
/// guard's cone handles change.
class ToolOptions : public QWidget {
    Q_OBJECT

public:
    explicit ToolOptions(ToolBox& tools, QWidget* parent = nullptr);

private:
    void listBehaviours();
    void followTool();

    ToolBox& m_tools;
    QLabel* m_label;
    QComboBox* m_blocks;
    QComboBox* m_behaviour;
    QComboBox* m_scope;
    QStringList m_names;
    bool m_behaviourIsChosen = false; ///< Until it is, it follows what suits the level.
};

} // namespace patrol::ui
