#pragma once

#include "ui/exchange/import/map_picking.h"

#include <QMenu>

#include <span>

namespace patrol::ui {

class ArtPicture;
class RoleList;

/// Offers a role for each label of what was clicked in the preview. It deletes itself when it closes.
class RoleMenu : public QMenu {
    Q_OBJECT

public:
    /// A choice goes to `list`. `art` may be null.
    RoleMenu(std::span<const PickedLabel> labels, const ArtPicture* art, const ImportOptions& options, RoleList& list,
             QWidget* parent);
};

} // namespace patrol::ui
