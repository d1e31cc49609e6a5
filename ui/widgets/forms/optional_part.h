#pragma once

#include "ui/widgets/forms/field_form.h"

namespace patrol::ui {

/// A tick box that gives each owner its optional member `Member` or takes it away, with that part's fields beneath.
/// The label and the help are English, as in a field table.
template <auto Member, typename Owner>
PartColumn* makeOptionalPart(Document& document, const Subject<Owner>& owners, std::string_view key, const char* label,
                             const char* help)
{
    using Part = typename std::remove_cvref_t<decltype(Owner().*Member)>::value_type;
    Field<Owner> isThere{{.key = key, .label = label, .help = help, .type = FieldType::Flag}};
    isThere.get = [](const Owner& owner) { return Json((owner.*Member).has_value()); };
    isThere.set = [](Owner& owner, const Json& value) {
        if (!value.flag())
            (owner.*Member).reset();
        else if (!(owner.*Member))
            (owner.*Member).emplace();
    };
    const auto part = [](auto& owner) { return owner.*Member ? &*(owner.*Member) : nullptr; };

    auto* column = new PartColumn;
    column->add(new Form<Owner>(document, owners, {.fields = {&isThere, 1}}));
    column->add(new Form<Part>(document, partOf<Part>(owners, part)));
    return column;
}

} // namespace patrol::ui
