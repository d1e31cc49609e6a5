#include "ui/inspector/entity_sections.h"

#include "core/base/text.h"
#include "core/model/lookup.h"
#include "core/model/new_guards.h"
#include "ui/document/conversions.h"
#include "ui/inspector/branch_list.h"
#include "ui/inspector/entity_rules.h"
#include "ui/inspector/route_guard_list.h"
#include "ui/inspector/route_measures.h"
#include "ui/inspector/selected.h"
#include "ui/inspector/steering_section.h"
#include "ui/style/actions.h"
#include "ui/timing/lap_list.h"
#include "ui/timing/waypoint_table.h"
#include "ui/widgets/forms/optional_part.h"
#include "ui/widgets/forms/properties_section.h"
#include "ui/widgets/forms/sense_overrides.h"
#include "ui/widgets/kind_labels.h"

#include <QLayout>
#include <QToolButton>

namespace patrol::ui {

namespace {

template <typename Owner>
Section::Title titleByCount(const Document& document, Subject<Owner> subject, std::function<QString(int)> title)
{
    return [&document, subject, title] {
        const auto count = static_cast<int>(subject.read(document.level()).size());
        return count == 0 ? QString() : title(count);
    };
}

template <typename Kind>
bool isCamera(const Level& /*level*/, const Kind& /*entity*/)
{
    return false;
}

bool isCamera(const Level& level, const Guard& guard)
{
    return neverWalks(*findBehaviour(level, guard.behaviour));
}

} // namespace

EntitySections::EntitySections(Document& document) : m_document(document)
{
    layout()->setSpacing(12);
    addCorners();
    forEachKind([this]<typename Kind>(const Kind&) {
        if constexpr (std::same_as<EntityOf<Kind>, Behaviour>)
            addBehaviour();
        else
            addKind<EntityOf<Kind>>();
    });
    add(new LapList(document));
}

void EntitySections::refresh()
{
    const bool isNeeded = !m_document.selection().empty();
    if (isNeeded)
        PartColumn::refresh();
    setVisible(isNeeded);
}

template <typename Kind>
void EntitySections::addKind()
{
    const KindLabels labels = labelsOf<Kind>();
    const Subject<Kind> subject = selected<Kind>(m_document);
    const auto title = [this, labels, subject](int count) {
        if (count != 1)
            return labels.counted(count);
        const Level& level = m_document.level();
        return isCamera(level, *subject.read(level).front()) ? tr("Camera") : labels.singular;
    };
    Section* section = add(new Section(titleByCount(m_document, subject, title), labels.icon));
    section->setObjectName(QLatin1StringView(labels.icon) + QStringLiteral("-section"));
    section->add(new Form<Kind>(m_document, subject, entityRules<Kind>()));
    addParts(section, subject);
    section->add(new PropertiesSection(m_document, extrasOf(subject)));
}

template <typename Kind>
void EntitySections::addParts(Section* section, const Subject<Kind>& subject)
{
    if constexpr (std::same_as<Kind, Route>) {
        addRouteParts(section);
    } else if constexpr (std::same_as<Kind, Guard>) {
        section->add(new SenseOverrides(m_document, subject, [subject](const Level& level) -> std::optional<Senses> {
            const std::vector<const Guard*> all = subject.read(level);
            if (all.size() != 1)
                return std::nullopt;
            return sensesOf(*findBehaviour(level, all.front()->behaviour), *all.front(), State());
        }));
        addBehaviourLink(section, [this, subject] {
            const std::vector<const Guard*> all = subject.read(m_document.level());
            return all.empty() ? QString() : toQString(all.front()->behaviour);
        });
    } else if constexpr (std::same_as<Kind, Vehicle>) {
        section->add(new SteeringSection(m_document));
    } else if constexpr (std::same_as<Kind, Item>) {
        section->add(makeOptionalPart<&Item::noise>(m_document, subject, "noise", translatable("Makes a noise"),
                                                    translatable("Taking it makes a noise that draws guards.")));
    }
}

void EntitySections::addBehaviour()
{
    const auto name = [this] {
        const std::vector<const Behaviour*> all = selected<Behaviour>(m_document).read(m_document.level());
        return all.empty() ? QString() : toQString(all.front()->name);
    };
    addBehaviourLink(add(new Section(name, labelsOf<Behaviour>().icon)), name);
}

void EntitySections::addRouteParts(Section* section)
{
    section->add(new RouteMeasures(m_document));
    section->add(new WaypointTable(m_document));

    const Subject<Waypoint> waypoints = selectedPoints<Waypoint>(m_document);
    const auto title = [this](int count) {
        const std::set<PointRef>& points = m_document.selection().points;
        return points.size() == 1 ? tr("Waypoint %1").arg(points.begin()->index) : tr("%n waypoint(s)", nullptr, count);
    };
    auto* chosen = section->add(new Section(titleByCount(m_document, waypoints, title)));
    chosen->setObjectName("waypoint-section");
    chosen->add(new Form<Waypoint>(m_document, waypoints));
    chosen->add(new BranchList(m_document));
    chosen->add(new PropertiesSection(m_document, extrasOf(waypoints), tr("Waypoint properties")));

    section->add(new RouteGuardList(m_document));
}

void EntitySections::addCorners()
{
    const Subject<Vec2> corners = selectedPoints<Vec2>(m_document);
    const auto title = [](int count) { return count == 1 ? tr("Point") : tr("%n point(s)", nullptr, count); };
    auto* section = add(new Section(titleByCount(m_document, corners, title), "wall-line"));
    section->setObjectName("point-section");
    section->add(new Form<Vec2>(m_document, corners, cornerRules()));
}

void EntitySections::addBehaviourLink(Section* section, std::function<QString()> name)
{
    QAction* open = makeAction({.name = "edit-behaviour",
                                .text = tr("Edit Behaviour"),
                                .help = tr("Open its states, senses and motion in the behaviour editor."),
                                .icon = "behaviour"},
                               this, [this, name = std::move(name)] { Q_EMIT behaviourRequested(name()); });
    section->addButton(open)->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

} // namespace patrol::ui
