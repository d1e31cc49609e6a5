#pragma once

#include "ui/widgets/forms/section.h"

namespace patrol::ui {

class Document;
class Note;

/// The level's own settings, in view while nothing is selected.
class LevelSection : public Section {
    Q_OBJECT

public:
    explicit LevelSection(Document& document);

    void refresh() override;

private:
    void addFloorPlan();

    Document& m_document;
    Note* m_imageName = nullptr;
};

} // namespace patrol::ui
