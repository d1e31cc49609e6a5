#pragma once

#include "ui/widgets/forms/section.h"

#include <string>

namespace patrol::ui {

class BehaviourFocus;

/// What a behaviour has besides its states: its name, senses, motion and properties.
class SensesPage : public PartColumn {
    Q_OBJECT

public:
    explicit SensesPage(BehaviourFocus& focus);

    void focusName();

private:
    QWidget* m_identity;
    std::string m_newName;
};

} // namespace patrol::ui
