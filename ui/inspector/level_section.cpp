#include "ui/inspector/level_section.h"

#include "ui/document/conversions.h"
#include "ui/widgets/forms/field_form.h"
#include "ui/widgets/forms/properties_section.h"
#include "ui/widgets/labels.h"

#include <QFileInfo>

namespace patrol::ui {

namespace {

Subject<LevelSettings> levelSettings()
{
    return subjectOf<LevelSettings>([](auto& level, const auto& take) { take(level); });
}

} // namespace

LevelSection::LevelSection(Document& document)
    : Section([&document] { return document.selection().empty() ? tr("Level") : QString(); }, "level"),
      m_document(document)
{
    setObjectName("level");
    add(new Form<LevelSettings>(document, levelSettings()));
    add(new Section([] {
        return tr("Bounds");
    }))->add(new Form<Rect>(document, partOf<Rect>(levelSettings(), [](auto& level) { return &level.bounds; })));
    addFloorPlan();
    add(new PropertiesSection(document, extrasOf(levelSettings())));
}

void LevelSection::addFloorPlan()
{
    auto* section = add(new Section([this] { return m_document.level().backdrop ? tr("Floor plan") : QString(); }));
    m_imageName = section->add(new Note(Note::Tone::Hint));
    const auto backdrop = [](auto& level) { return level.backdrop ? &*level.backdrop : nullptr; };
    section->add(new Form<Backdrop>(m_document, partOf<Backdrop>(levelSettings(), backdrop), {.omitted = {"image"}}));
}

void LevelSection::refresh()
{
    if (const std::optional<Backdrop>& backdrop = m_document.level().backdrop) {
        const QFileInfo image(toQString(backdrop->image));
        m_imageName->say(image.fileName());
        m_imageName->setToolTip(plainToolTip(image.filePath()));
    }
    Section::refresh();
}

} // namespace patrol::ui
