#include "ui/tools/tool_buttons.h"

#include <QLayout>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace patrol::ui {

void addToolButtons(QToolBar& bar, const QList<QAction*>& entries)
{
    for (QAction* entry : entries) {
        auto* button = new QToolButton(&bar);
        button->setObjectName(entry->objectName() + QStringLiteral("-button"));
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::NoFocus);
        button->setIconSize(bar.iconSize());
        QMenu* group = entry->menu();
        button->setDefaultAction(group ? group->actions().constFirst() : entry);
        if (group) {
            button->setMenu(group);
            button->setPopupMode(QToolButton::MenuButtonPopup);
            for (QAction* tool : group->actions()) {
                QObject::connect(tool, &QAction::toggled, button, [button, tool](bool isChecked) {
                    if (isChecked)
                        button->setDefaultAction(tool);
                });
            }
        }
        bar.addWidget(button);
        // The icons line up, whether or not an arrow follows.
        bar.layout()->itemAt(bar.layout()->count() - 1)->setAlignment(Qt::AlignLeft);
    }
}

} // namespace patrol::ui
