#include "ui/widgets/forms/field_form.h"

#include "core/base/text.h"
#include "core/editing/behaviour_edits.h"
#include "ui/document/conversions.h"
#include "ui/widgets/editors/scrubber.h"
#include "ui/widgets/labels.h"

#include <QGridLayout>

namespace patrol::ui {

namespace {

/// Every other line of the grid is kept free for a complaint.
int gridLineOf(std::size_t row)
{
    return 2 * static_cast<int>(row);
}

} // namespace

std::vector<std::string> namesOnOffer(FieldType type, const Document& document)
{
    const Level& level = document.level();
    if (type == FieldType::BehaviourName)
        return behaviourNames(level);

    std::vector<std::string> names;
    const auto addAll = [&](const auto& list) {
        for (const Entity& entity : list) {
            if (!entity.name.empty())
                names.push_back(entity.name);
        }
    };
    if (type == FieldType::RouteName)
        addAll(level.routes);
    if (type == FieldType::ItemName)
        addAll(level.items);
    if (type == FieldType::ItemNames) {
        for (const Item& item : level.items) {
            if (!document.selection().contains(item.id))
                names.push_back(item.name);
        }
    }
    if (type == FieldType::SwitchedNames) {
        addAll(level.guards);
        addAll(level.lights);
    }
    if (type == FieldType::Target) {
        if (level.player)
            names.emplace_back(playerName);
        addAll(level.guards);
        for (const Vehicle& vehicle : level.vehicles) {
            if (!document.selection().contains(vehicle.id))
                names.push_back(vehicle.name);
        }
    }
    return names;
}

FieldForm::FieldForm(Document& document)
    : m_document(document), m_grid(new QGridLayout(this)), m_problem(new Note(Note::Tone::Problem, {}, this))
{
    m_grid->setContentsMargins({});
    m_grid->setSpacing(4);
    m_grid->setColumnStretch(1, 1);
    connect(&document, &Document::selectionChanged, this, &FieldForm::dismiss);
    connect(&document, &Document::levelReset, this, &FieldForm::dismiss);
    connect(&document, &Document::levelChanged, m_problem, &QWidget::hide);
}

void FieldForm::addRow(const FieldInfo& field)
{
    const std::size_t row = m_rows.size();
    QLabel* label = makeRowLabel(labelOf(field));
    FieldEditor* editor = makeFieldEditor(field, [this, type = field.type] {
        return m_names && type != FieldType::Choice ? m_names() : namesOnOffer(type, m_document);
    });
    editor->setObjectName(toQString(field.key));
    editor->setToolTip(plainToolTip(toQString(localise(field.help))));
    label->setToolTip(editor->toolTip());
    m_grid->addWidget(label, gridLineOf(row), 0);
    m_grid->addWidget(editor, gridLineOf(row), 1);
    label->hide();
    editor->hide();
    m_rows.push_back({label, editor, {}, {}});

    connect(editor, &FieldEditor::revised, this, [this, row](const Revision& revision) { revise(row, revision); });
    connect(editor, &FieldEditor::cancelled, m_problem, &QWidget::hide);
    if (editor->scrubbedBy(0)) {
        new Scrubber(
            *label, m_document, tr("Change %1").arg(label->text()),
            [this, row, editor](Level& level, int notches) { write(level, row, editor->scrubbedBy(notches)); });
    }
}

void FieldForm::displayRow(std::size_t row, std::vector<Json> values, Json implied)
{
    Row& shown = m_rows[row];
    if (values == shown.values && implied == shown.implied)
        return;
    shown.values = std::move(values);
    shown.implied = std::move(implied);
    shown.editor->setImplied(shown.implied);
    if (!shown.values.empty())
        shown.editor->display(shown.values);
    shown.label->setVisible(!shown.values.empty());
    shown.editor->setVisible(!shown.values.empty());
}

void FieldForm::dismiss()
{
    m_problem->hide();
    for (const Row& row : m_rows) {
        if (row.editor->hasFocus() || row.editor->isAncestorOf(window()->focusWidget()))
            row.editor->discardTyping();
    }
}

void FieldForm::check(const FieldInfo& field, const Json& value)
{
    if (const auto problem = problemWith(field, value))
        throw Refusal(*problem);
}

void FieldForm::revise(std::size_t row, const Revision& revision)
{
    refresh();
    const QString problem = attempt(row, revision);
    refresh();

    const Row& revised = m_rows[row];
    if (problem.isEmpty()) {
        revised.editor->discardTyping();
    } else {
        // A tick box or a list has already moved to what was refused.
        revised.editor->display(revised.values);
        m_grid->removeWidget(m_problem);
        m_grid->addWidget(m_problem, gridLineOf(row) + 1, 0, 1, 2);
    }
    m_problem->say(problem);
}

QString FieldForm::attempt(std::size_t row, const Revision& revision)
{
    try {
        // Merely reaching for a built-in behaviour to write to it would copy it into the level.
        if (std::ranges::all_of(m_rows[row].values, [&](const Json& value) { return revision(value) == value; }))
            return {};
    } catch (const Refusal& refusal) {
        return QString::fromUtf8(refusal.what());
    }
    return tryEdit(m_document, tr("Change %1").arg(m_rows[row].label->text()),
                   [&](Level& level) { write(level, row, revision); });
}

} // namespace patrol::ui
