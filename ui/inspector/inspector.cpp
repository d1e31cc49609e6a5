#include "ui/inspector/inspector.h"

#include "ui/inspector/entity_sections.h"
#include "ui/inspector/level_section.h"
#include "ui/widgets/refresher.h"

#include <QScrollArea>
#include <QVBoxLayout>

namespace patrol::ui {

Inspector::Inspector(Document& document, QWidget* parent) : QWidget(parent)
{
    setAccessibleName(tr("Inspector"));
    auto* column = new PartColumn;
    column->add(new LevelSection(document));
    auto* entities = column->add(new EntitySections(document));
    connect(entities, &EntitySections::behaviourRequested, this, &Inspector::behaviourRequested);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeScrollArea(column));
    new Refresher(document, this, [column] { column->refresh(); });
}

} // namespace patrol::ui
