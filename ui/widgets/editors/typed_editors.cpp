#include "ui/widgets/editors/typed_editors.h"

#include "core/base/text.h"
#include "ui/document/conversions.h"
#include "ui/widgets/editors/number_text.h"
#include "ui/widgets/editors/text_box.h"

#include <QColorDialog>
#include <QLayout>
#include <QToolButton>

#include <cmath>

namespace patrol::ui {

using namespace Qt::StringLiterals;

namespace {

QString unitOf(const FieldInfo& field)
{
    return *field.unit == '\0' ? QString() : toQString(localise(field.unit));
}

/// A notch is a tenth for a number below 20, 1 for one below 200, and so on.
double notchFor(const Json& number)
{
    return std::pow(10, std::floor(std::log10(std::max(std::abs(number.number()) / 2, 1.0))) - 1);
}

Json itemOf(const Json& pair, std::size_t index)
{
    return index < pair.items().size() ? pair.items()[index] : Json();
}

std::vector<Json> itemsOf(std::span<const Json> pairs, std::size_t index)
{
    std::vector<Json> items;
    items.reserve(pairs.size());
    for (const Json& pair : pairs)
        items.push_back(itemOf(pair, index));
    return items;
}

Json withCoordinate(const Json& point, std::size_t axis, const Json& coordinate)
{
    if (coordinate.isNull())
        return {};
    Json::Array changed = point.isArray() ? point.items() : Json::Array{0, 0};
    changed[axis] = coordinate;
    return changed;
}

Json leastWaitOf(const Json& wait)
{
    return wait.isArray() ? itemOf(wait, 0) : wait;
}

Json waitBetween(const Json& least, const Json& most)
{
    return most.isNull() || most == least ? least : Json(Json::Array{least, most});
}

} // namespace

NumberEditor::NumberEditor(const FieldInfo& field)
    : m_box(addBox(labelOf(field))), m_isWhole(field.type == FieldType::Integer)
{
    // At the far end of a box, a factor's sign would pass for a button that clears it.
    if (const QString unit = unitOf(field); unit == u"×")
        m_box->setAffixes(unit, {});
    else
        m_box->setAffixes({}, unit);
    connect(m_box, &TextBox::entered, this, [this, nullable = field.nullable](const QString& text) {
        Q_EMIT revised([&](const Json&) { return numberFrom(text, nullable); });
    });
    connect(m_box, &TextBox::stepped, this,
            [this](double amount) { Q_EMIT revised([&](const Json& old) { return steppedBy(old, amount); }); });
}

void NumberEditor::display(std::span<const Json> values)
{
    displayNumbers(m_box, values, m_implied.isNull() ? tr("Not set") : tr("%1, inherited").arg(briefText(m_implied)));
}

Revision NumberEditor::scrubbedBy(int notches) const
{
    return [notches, isWhole = m_isWhole](const Json& old) {
        return steppedBy(old, notches * (isWhole ? 1 : notchFor(old)));
    };
}

TextEditor::TextEditor(const FieldInfo& field) : m_box(addBox(labelOf(field)))
{
    connect(m_box, &TextBox::entered, this, [this](const QString& text) { setTo(text.toStdString()); });
}

void TextEditor::display(std::span<const Json> values)
{
    const bool mixed = differ(values);
    const QString text = mixed ? QString() : toQString(values.front().text());
    m_box->setPlaceholderText(mixed ? tr("Mixed") : QString());
    m_box->display(text, text);
}

ColourEditor::ColourEditor(const FieldInfo& field) : TextEditor(field), m_swatch(new QToolButton)
{
    m_swatch->setAccessibleName(tr("Choose a colour"));
    m_swatch->setToolTip(m_swatch->accessibleName());
    layout()->addWidget(m_swatch);
    connect(m_swatch, &QToolButton::clicked, this, &ColourEditor::pick);
}

void ColourEditor::display(std::span<const Json> values)
{
    TextEditor::display(values);
    const QColor colour = differ(values) ? QColor(Qt::transparent) : QColor(toQString(values.front().text()));
    if (colour == m_colour)
        return;
    m_colour = colour;
    QPixmap swatch(m_swatch->iconSize());
    swatch.fill(colour);
    m_swatch->setIcon(swatch);
}

void ColourEditor::pick()
{
    auto* dialog = new QColorDialog(m_colour, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QColorDialog::colorSelected, this,
            [this](const QColor& colour) { setTo(colour.name().toStdString()); });
    dialog->open();
}

PointEditor::PointEditor(const FieldInfo& field)
{
    addAxis(field, 0, u"x"_s);
    addAxis(field, 1, u"y"_s);
}

void PointEditor::addAxis(const FieldInfo& field, std::size_t axis, const QString& name)
{
    TextBox* box = m_boxes.at(axis) = addBox(u"%1 %2"_s.arg(labelOf(field), name));
    box->setAffixes(name, {});
    connect(box, &TextBox::entered, this, [this, axis, nullable = field.nullable](const QString& text) {
        Q_EMIT revised([&](const Json& old) { return withCoordinate(old, axis, numberFrom(text, nullable)); });
    });
    connect(box, &TextBox::stepped, this, [this, axis](double amount) {
        Q_EMIT revised(
            [&](const Json& old) { return withCoordinate(old, axis, steppedBy(itemOf(old, axis), amount)); });
    });
}

void PointEditor::display(std::span<const Json> values)
{
    for (std::size_t axis = 0; axis < m_boxes.size(); ++axis)
        displayNumbers(m_boxes.at(axis), itemsOf(values, axis), tr("Not set"));
}

WaitEditor::WaitEditor(const FieldInfo& field) : m_least(addBox(labelOf(field))), m_most(addBox(tr("Longest wait")))
{
    m_least->setAffixes({}, unitOf(field));
    m_most->setAffixes({}, unitOf(field));
    m_most->setToolTip(tr("Give a longest wait too, and each stop takes a random time between the two."));
    connect(m_least, &TextBox::entered, this, [this](const QString& text) {
        Q_EMIT revised([&](const Json& old) { return waitBetween(numberFrom(text, true).number(), itemOf(old, 1)); });
    });
    connect(m_least, &TextBox::stepped, this, [this](double amount) {
        Q_EMIT revised(
            [&](const Json& old) { return waitBetween(steppedBy(leastWaitOf(old), amount), itemOf(old, 1)); });
    });
    connect(m_most, &TextBox::entered, this, [this](const QString& text) {
        Q_EMIT revised([&](const Json& old) { return waitBetween(leastWaitOf(old), numberFrom(text, true)); });
    });
    connect(m_most, &TextBox::stepped, this, [this](double amount) {
        Q_EMIT revised([&](const Json& old) {
            return waitBetween(leastWaitOf(old), steppedBy(old.isArray() ? itemOf(old, 1) : old, amount));
        });
    });
}

Revision WaitEditor::scrubbedBy(int notches) const
{
    return [notches](const Json& old) {
        const Json least = leastWaitOf(old);
        const double amount = std::max(notches * notchFor(least), -least.number());
        return waitBetween(steppedBy(least, amount), old.isArray() ? steppedBy(itemOf(old, 1), amount) : Json());
    };
}

void WaitEditor::display(std::span<const Json> values)
{
    std::vector<Json> least;
    least.reserve(values.size());
    for (const Json& wait : values)
        least.push_back(leastWaitOf(wait));
    displayNumbers(m_least, least);
    displayNumbers(m_most, itemsOf(values, 1), tr("up to"));
}

} // namespace patrol::ui
