#include "ui/widgets/forms/sense_overrides.h"

#include "ui/style/actions.h"
#include "ui/style/icons.h"
#include "ui/widgets/forms/field_form.h"
#include "ui/widgets/labels.h"

#include <QAction>

#include <algorithm>
#include <utility>

namespace patrol::ui {

namespace {

template <typename Override, typename Sense>
FormRules<Override> inheriting(const SenseOverrides::InForce& inForce, Sense Senses::* sense)
{
    return {.implied = [inForce, sense](const Level& level, const Override&, const Field<Override>& field) {
        const std::optional<Senses> senses = inForce ? inForce(level) : std::nullopt;
        const auto same = std::ranges::find(fieldsOf<Sense>(), field.key, &FieldInfo::key);
        return senses && same != fieldsOf<Sense>().end() ? same->get((*senses).*sense) : Json();
    }};
}

} // namespace

SenseOverrides::SenseOverrides(Document& document, const Subject<SightOverride>& sight,
                               const Subject<HearingOverride>& hearing, const InForce& inForce)
    : Section([] { return tr("Own senses"); }), m_document(document), m_sight(sight), m_hearing(hearing),
      m_body(add(new PartColumn)),
      m_unfold(makeAction({.name = "unfold-senses",
                           .text = tr("Own Senses"),
                           .help = tr("Show or fold away the senses that differ from the behaviour's."),
                           .icon = "down"},
                          this))
{
    setObjectName("own-senses");
    m_body->add(
        new Note(Note::Tone::Hint, tr("What is not set comes from the behaviour. A range of 0 turns a sense off.")));
    m_body->add(new Form<SightOverride>(document, sight, inheriting<SightOverride>(inForce, &Senses::sight)));
    m_body->add(new Form<HearingOverride>(document, hearing, inheriting<HearingOverride>(inForce, &Senses::hearing)));
    m_body->hide();

    m_unfold->setCheckable(true);
    addButton(m_unfold);
    connect(m_unfold, &QAction::toggled, this, [this](bool isOpen) {
        m_unfold->setIcon(themedIcon(QLatin1StringView(isOpen ? "up" : "down")));
        m_body->setVisible(isOpen);
    });
}

bool SenseOverrides::isInUse() const
{
    const auto isSet = []<typename Override>(const Override* changes) { return *changes != Override(); };
    return std::ranges::any_of(m_sight.read(m_document.level()), isSet) ||
           std::ranges::any_of(m_hearing.read(m_document.level()), isSet);
}

void SenseOverrides::refresh()
{
    // It never folds by itself, which would take a field from under the cursor as it is emptied.
    if (const bool inUse = isInUse(); std::exchange(m_wasInUse, inUse) != inUse && inUse)
        m_unfold->setChecked(true);
    Section::refresh();
}

} // namespace patrol::ui
