#pragma once

#include "ui/widgets/editors/text_box.h"

namespace patrol::ui {

class BehaviourFocus;
class GraphView;

/// Lies over the picked state while it is being renamed.
class StateNameBox : public TextBox {
    Q_OBJECT

public:
    StateNameBox(GraphView& view, BehaviourFocus& focus);

    void open();

Q_SIGNALS:
    void refused(const QString& reason);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void rename(const QString& text);
    void finish();

    GraphView& m_view;
    BehaviourFocus& m_focus;
};

} // namespace patrol::ui
