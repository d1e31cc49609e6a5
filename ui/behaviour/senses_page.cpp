#include "ui/behaviour/senses_page.h"

#include "core/base/text.h"
#include "core/editing/behaviour_edits.h"
#include "core/editing/sight_edits.h"
#include "ui/behaviour/behaviour_focus.h"
#include "ui/widgets/forms/field_form.h"
#include "ui/widgets/forms/optional_part.h"
#include "ui/widgets/forms/properties_section.h"

namespace patrol::ui {

namespace {

FormRules<Behaviour> behaviourNameRules(std::string& newName)
{
    const auto assign = [&newName](Level& level, Behaviour& behaviour, const Field<Behaviour>&, const Json& value) {
        if (const auto problem = behaviourNameProblem(level, behaviour.name, value.text()))
            throw Refusal(*problem);
        renameBehaviour(level, behaviour.name, value.text());
        newName = value.text();
    };
    return {.assign = assign, .fields = fieldsOf<Behaviour>().first(1)};
}

void assignSight(Level& /*level*/, Sight& sight, const Field<Sight>& field, const Json& value)
{
    if (field.key == "range")
        setSightRange(sight, value.number());
    else if (field.key == "angle")
        setSightAngle(sight, value.number());
    else
        field.set(sight, value);
}

} // namespace

SensesPage::SensesPage(BehaviourFocus& focus)
{
    Document& document = focus.document();
    const Subject<Behaviour> behaviour = focus.behaviourSubject();
    m_identity = add(new Form<Behaviour>(document, behaviour, behaviourNameRules(m_newName)));
    // A built-in behaviour has no id by which the focus could follow it to its new name.
    connect(&document, &Document::levelChanged, this, [this, &focus] { focus.show(std::exchange(m_newName, {})); });

    auto* senses = add(new Section([] { return tr("Senses"); }, "visible"));
    senses->setObjectName("senses-section");
    senses->add(new Form<Sight>(document, partOf<Sight>(behaviour, [](auto& whole) { return &whole.sight; }),
                                {.assign = assignSight}));
    senses->add(new Form<Hearing>(document, partOf<Hearing>(behaviour, [](auto& whole) { return &whole.hearing; })));
    senses->add(makeOptionalPart<&Behaviour::suspicion>(
        document, behaviour, "suspicion", translatable("Suspicion meter"),
        translatable(
            "A meter that fills while the player is in sight, and empties afterwards. Transitions can test it.")));

    auto* motion = add(new Section([] { return tr("Motion"); }, "sneak"));
    motion->setObjectName("motion-section");
    motion->add(new Form<Motion>(document, partOf<Motion>(behaviour, [](auto& whole) { return &whole.motion; })));
    motion->add(new Form<Behaviour>(document, behaviour, {.omitted = {"name"}}));

    add(new PropertiesSection(document, extrasOf(behaviour)));
    for (FieldForm* form : findChildren<FieldForm*>())
        connect(&focus, &BehaviourFocus::switched, form, &FieldForm::dismiss);
}

void SensesPage::focusName()
{
    m_identity->findChild<FieldEditor*>()->setFocus(Qt::ShortcutFocusReason);
}

} // namespace patrol::ui
