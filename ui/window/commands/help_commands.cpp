#include "ui/window/commands/help_commands.h"

#include "ui/style/actions.h"
#include "ui/style/dialogs.h"
#include "ui/window/dialogs/manual_window.h"

#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace patrol::ui {

namespace {

QTreeWidgetItem* addGroup(QTreeWidget& tree, const QString& title)
{
    auto* group = new QTreeWidgetItem(&tree, {title});
    QFont bold = tree.font();
    bold.setBold(true);
    group->setFont(0, bold);
    return group;
}

/// Read from the menus, so that the list cannot fall behind them.
void listShortcuts(const QMenu& menu, QTreeWidgetItem& group)
{
    for (const QAction* action : menu.actions()) {
        if (const QMenu* submenu = action->menu())
            listShortcuts(*submenu, group);
        else if (!action->shortcut().isEmpty())
            new QTreeWidgetItem(&group, {action->iconText(), action->shortcut().toString(QKeySequence::NativeText),
                                         action->statusTip()});
    }
}

} // namespace

HelpCommands::HelpCommands(QMainWindow& window) : m_window(window)
{
    m_actions = {
        makeAction({"tutorial", tr("&Tutorial"), tr("Build a small level, step by step.")}, this,
                   [this] { showManual(QStringLiteral("docs/tutorial.md")); }),
        makeAction({"manual", tr("&Manual"), tr("Read about every part of the editor and the command line.")}, this,
                   [this] { showManual(QStringLiteral("README.md#manual")); }),
        makeAction({"help", tr("&Keys and Mouse"), tr("List the shortcuts and gestures."), {Qt::Key_F1}}, this,
                   &HelpCommands::showShortcuts),
        makeAction({"about", tr("&About Patrol Editor"), tr("Show the version and the licence.")}, this,
                   &HelpCommands::showAbout),
    };
}

void HelpCommands::showManual(const QString& page)
{
    if (!m_manual) {
        const std::optional<QDir> folder = findManual(QApplication::applicationDirPath());
        if (!folder) {
            showError(&m_window, tr("The manual could not be found."),
                      tr("It is installed in share/doc/patrol-editor, and the source has it in docs."));
            return;
        }
        m_manual = new ManualWindow(*folder, &m_window);
    }
    m_manual->showPage(page);
}

void HelpCommands::showShortcuts()
{
    auto* tree = new QTreeWidget;
    tree->setAccessibleName(tr("Shortcuts"));
    tree->setHeaderLabels({tr("Command"), tr("Keys"), tr("What it does")});
    tree->setAlternatingRowColors(true);
    QTreeWidgetItem* canvas = addGroup(*tree, tr("On the canvas"));
    const std::initializer_list<QStringList> gestures{
        {tr("Move the player"), tr("Arrows or WASD"),
         tr("While playing. With Shift, it creeps at half speed and is not heard.")},
        {tr("Throw a noise"), tr("Click"), tr("While playing, if the player has throws.")},
        {tr("Zoom"), tr("Ctrl+wheel or pinch"), tr("At the pointer.")},
        {tr("Pan"), tr("Middle or Space drag"), tr("The wheel pans too, and sideways with Shift.")},
        {tr("Toggle"), tr("Shift or Ctrl click"), tr("Add to the selection, or take from it.")},
        {tr("Reach beneath"), tr("Alt+click"), tr("Select the next thing under the pointer.")},
        {tr("Insert a point"), tr("Double-click"), tr("On a segment of a route, a wall or a zone.")},
        {tr("Nudge"), tr("Arrows"), tr("One grid step; ten with Shift, a tenth with Ctrl.")},
        {tr("Invert snapping"), tr("Hold Ctrl"), tr("While drawing or dragging.")},
        {tr("Keep straight"), tr("Hold Shift"), tr("Along an axis or a diagonal.")},
        {tr("Back out"), tr("Esc"), tr("Cancel a drag or a shape, pause, put the tool down, or deselect.")},
    };
    for (const QStringList& gesture : gestures)
        new QTreeWidgetItem(canvas, gesture);
    for (const QAction* title : m_window.menuBar()->actions())
        listShortcuts(*title->menu(), *addGroup(*tree, withoutMnemonic(title->text())));
    tree->expandAll();
    tree->header()->setSectionResizeMode(QHeaderView::ResizeToContents);

    auto* dialog = new QDialog(&m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Keys and Mouse"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::close);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(tree);
    layout->addWidget(buttons);
    dialog->resize(900, 600);
    dialog->show();
}

void HelpCommands::showAbout()
{
    QMessageBox::about(
        &m_window, tr("About Patrol Editor"),
        tr("<h3>Patrol Editor %1</h3><p>Draw guards' patrol routes, design their behaviours, and find out "
           "whether a level can be passed unseen.</p><p>Free software, under the MIT licence. Made with Qt %2.</p>")
            .arg(QApplication::applicationVersion(), QString::fromLatin1(qVersion())));
}

} // namespace patrol::ui
