#include "ui/exchange/import/role_menu.h"

#include "ui/canvas/art/art_picture.h"
#include "ui/exchange/import/role_list.h"
#include "ui/style/actions.h"

#include <optional>

namespace patrol::ui {

RoleMenu::RoleMenu(std::span<const PickedLabel> labels, const ArtPicture* art, const ImportOptions& options,
                   RoleList& list, QWidget* parent)
    : QMenu(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    for (const PickedLabel& picked : labels) {
        QMenu* roles = addMenu(menuText(fontMetrics().elidedText(picked.title.simplified(), Qt::ElideRight, 360)));
        if (picked.tile && art)
            roles->setIcon(QPixmap::fromImage(art->thumbnail(*picked.tile, 32)));
        const auto found = options.chosen.find(picked.label);
        const auto chosen = found == options.chosen.end() ? std::nullopt : std::optional(found->second);
        const auto offer = [&](const QString& text, std::optional<Role> role) {
            QAction* action = roles->addAction(
                text, &list, [&list, picked, role] { list.choose(picked.label, role, picked.isOfObjects); });
            action->setCheckable(true);
            action->setChecked(role == chosen);
        };
        offer(tr("Whatever is guessed"), std::nullopt);
        roles->addSeparator();
        for (const Role role : RoleList::rolesFor(picked.label.kind, picked.isOfObjects))
            offer(RoleList::nameOf(role), role);
    }
}

} // namespace patrol::ui
