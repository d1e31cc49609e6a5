#include "ui/exchange/role_list.h"

#include "core/exchange/roles/role_assignment.h"
#include "ui/document/conversions.h"

#include <QComboBox>
#include <QEvent>
#include <QHeaderView>

#include <algorithm>
#include <array>
#include <functional>

namespace patrol::ui {

namespace {

constexpr int labelColumn = 0;
constexpr int countColumn = 1;
constexpr int roleColumn = 2;

/// A map may give each of ten thousand objects a name of its own.
constexpr std::size_t mostRowsOfGroup = 200;

} // namespace

RoleList::RoleList(QWidget* parent) : QTreeWidget(parent)
{
    setObjectName("roles");
    setAccessibleName(tr("Roles"));
    setHeaderLabels({tr("In the map"), tr("Count"), tr("Becomes")});
    setSelectionMode(NoSelection);
    setIndentation(12);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(labelColumn, QHeaderView::Stretch);
}

QString RoleList::nameOf(Role role)
{
    switch (role) {
    case Role::None:
        return tr("No role");
    case Role::Ignore:
        return tr("Left out");
    case Role::Wall:
        return tr("Walls");
    case Role::MovementWall:
        return tr("Walls, movement only");
    case Role::SightWall:
        return tr("Walls, sight only");
    case Role::Route:
        return tr("Routes");
    case Role::Guard:
        return tr("Guards");
    case Role::Player:
        return tr("Player");
    case Role::Goal:
        return tr("Goal");
    case Role::Camera:
        return tr("Cameras");
    case Role::Door:
        return tr("Doors");
    case Role::Item:
        return tr("Keys and items");
    case Role::Light:
        return tr("Lights");
    case Role::SafeZone:
        return tr("Checkpoints, safe zones");
    case Role::DarkZone:
        return tr("Dark zones");
    case Role::CoverZone:
        return tr("Cover");
    case Role::NoisyZone:
        return tr("Noisy floor");
    case Role::Room:
        return tr("Rooms");
    }
    return {};
}

void RoleList::setMap(const ForeignMap& map)
{
    clear();
    const RoleAssignment guesses(map, {});
    const std::array groups{
        std::pair(LabelKind::Layer, tr("Layers")),        std::pair(LabelKind::Class, tr("Classes")),
        std::pair(LabelKind::Property, tr("Properties")), std::pair(LabelKind::CollisionShapes, tr("Tilesets")),
        std::pair(LabelKind::Name, tr("Object names")),   std::pair(LabelKind::Tile, tr("Single tiles"))};
    for (const auto& [kind, title] : groups) {
        std::vector<LabelUse> uses;
        for (const LabelUse& use : guesses.labels()) {
            if (use.label.kind == kind && use.objects + use.tiles > 0)
                uses.push_back(use);
        }
        if (uses.empty())
            continue;
        if (kind == LabelKind::Tile)
            std::ranges::stable_sort(uses, std::greater(), &LabelUse::tiles);
        std::ranges::stable_partition(uses,
                                      [&](const LabelUse& use) { return guesses.roleOf(use.label) != Role::None; });
        uses.resize(std::min(uses.size(), mostRowsOfGroup));

        auto* group = new QTreeWidgetItem(this, {title});
        QFont bold = font();
        bold.setBold(true);
        group->setFont(labelColumn, bold);
        group->setFirstColumnSpanned(true);
        for (const LabelUse& use : uses)
            addRow(group, use, guesses.roleOf(use.label));
        group->setExpanded((kind != LabelKind::Name && kind != LabelKind::Tile) || uses.size() < 10);
    }
}

void RoleList::addRow(QTreeWidgetItem* group, const LabelUse& use, Role guess)
{
    const Label& label = use.label;
    const QString name = label.kind == LabelKind::CollisionShapes ? tr("Collision shapes") : toQString(label.text);
    auto* row = new QTreeWidgetItem(group, {name, locale().toString(qulonglong{use.objects + use.tiles})});
    row->setToolTip(labelColumn, QStringLiteral("<p>%1</p>").arg(name.toHtmlEscaped()));
    row->setToolTip(countColumn, tr("Objects: %L1. Tiles: %L2.").arg(use.objects).arg(use.tiles));
    row->setTextAlignment(countColumn, Qt::AlignRight | Qt::AlignVCenter);

    auto* choice = new QComboBox;
    choice->setAccessibleName(tr("Role of %1").arg(name));
    choice->setToolTip(tr("Your choice beats a guess. Then a class beats a name, and a name beats a layer."));
    choice->setFocusPolicy(Qt::StrongFocus);
    choice->installEventFilter(this);
    choice->addItem(guess == Role::None ? tr("Not recognised") : tr("%1 (guessed)").arg(nameOf(guess)));
    std::vector<Role> roles = activeRoles();
    roles.insert(roles.end(), {Role::None, Role::Ignore});
    for (const Role role : roles) {
        const bool isForWalls = isWall(role) || role == Role::None || role == Role::Ignore;
        if (label.kind == LabelKind::CollisionShapes ? isForWalls : role != Role::Route || use.objects > 0)
            choice->addItem(nameOf(role), static_cast<int>(role));
    }
    if (const auto earlier = m_chosen.find(label); earlier != m_chosen.end())
        choice->setCurrentIndex(std::max(0, choice->findData(static_cast<int>(earlier->second))));

    connect(choice, &QComboBox::currentIndexChanged, this, [this, choice, label](int index) {
        if (index == 0)
            m_chosen.erase(label);
        else
            m_chosen[label] = static_cast<Role>(choice->currentData().toInt());
        Q_EMIT choiceChanged();
    });
    setItemWidget(row, roleColumn, choice);
}

/// Scrolling the list must not change the roles that pass under the pointer.
bool RoleList::eventFilter(QObject* watched, QEvent* event)
{
    if (qobject_cast<QComboBox*>(watched) == nullptr)
        return QTreeWidget::eventFilter(watched, event);
    if (event->type() != QEvent::Wheel)
        return false;
    event->ignore();
    return true;
}

} // namespace patrol::ui
