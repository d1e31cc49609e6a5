#include "ui/inspector/entity_sections.h"

#include "ui/document/conversions.h"
#include "ui/inspector/entity_rules.h"
#include "ui/inspector/route_lists.h"
#include "ui/inspector/route_measures.h"
#include "ui/inspector/selected.h"
#include "ui/inspector/steering_section.h"
#include "ui/style/actions.h"
#include "ui/widgets/properties_section.h"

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

} // namespace

EntitySections::EntitySections(Document& document) : m_document(document)
{
    layout()->setSpacing(12);
    addCorners();
    addKind<Route>(
        "route", [](int count) { return count == 1 ? tr("Route") : tr("%n route(s)", nullptr, count); },
        [this](Section* section) { addRouteParts(section); });
    Section* guards =
        addKind<Guard>("guard", [](int count) { return count == 1 ? tr("Guard") : tr("%n guard(s)", nullptr, count); });
    addBehaviourLink(guards, [this] {
        const std::vector<const Guard*> all = selected<Guard>(m_document).read(m_document.level());
        return all.empty() ? QString() : toQString(all.front()->behaviour);
    });
    addKind<Vehicle>(
        "vehicle", [](int count) { return count == 1 ? tr("Vehicle") : tr("%n vehicle(s)", nullptr, count); },
        [this](Section* section) { section->add(new SteeringSection(m_document)); });
    addKind<Player>("player", [](int) { return tr("Player"); });
    addKind<Goal>("goal", [](int) { return tr("Goal"); });
    addKind<Wall>("wall", [](int count) { return count == 1 ? tr("Wall") : tr("%n wall(s)", nullptr, count); });
    addKind<Zone>("zone",
                  [](int count) { return count == 1 ? tr("Safe zone") : tr("%n safe zone(s)", nullptr, count); });

    const auto behaviourName = [this] {
        const std::vector<const Behaviour*> all = selected<Behaviour>(m_document).read(m_document.level());
        return all.empty() ? QString() : toQString(all.front()->name);
    };
    addBehaviourLink(add(new Section(behaviourName, "behaviour")), behaviourName);
}

void EntitySections::refresh()
{
    const bool isNeeded = !m_document.selection().empty();
    if (isNeeded)
        PartColumn::refresh();
    setVisible(isNeeded);
}

template <typename Kind>
Section* EntitySections::addKind(const char* icon, CountedTitle title, const std::function<void(Section*)>& addMore)
{
    const Subject<Kind> subject = selected<Kind>(m_document);
    Section* section = add(new Section(titleByCount(m_document, subject, title), icon));
    section->setObjectName(QLatin1StringView(icon) + QStringLiteral("-section"));
    section->add(new Form<Kind>(m_document, subject, entityRules<Kind>()));
    if (addMore)
        addMore(section);
    section->add(new PropertiesSection(m_document, extrasOf(subject)));
    return section;
}

void EntitySections::addRouteParts(Section* section)
{
    section->add(new RouteMeasures(m_document));
    section->add(new WaypointList(m_document));

    const Subject<Waypoint> waypoints = selectedPoints<Waypoint>(m_document);
    const auto title = [this](int count) {
        const std::set<PointRef>& points = m_document.selection().points;
        return points.size() == 1 ? tr("Waypoint %1").arg(points.begin()->index) : tr("%n waypoint(s)", nullptr, count);
    };
    auto* chosen = section->add(new Section(titleByCount(m_document, waypoints, title)));
    chosen->setObjectName("waypoint-section");
    chosen->add(new Form<Waypoint>(m_document, waypoints));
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
