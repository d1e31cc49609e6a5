#pragma once

#include "ui/widgets/section.h"

namespace patrol::ui {

class Document;

/// A section for each kind of thing, of which only those in the selection are in view.
class EntitySections : public PartColumn {
    Q_OBJECT

public:
    explicit EntitySections(Document& document);

    void refresh() override;

Q_SIGNALS:
    void behaviourRequested(const QString& name);

private:
    using CountedTitle = QString (*)(int count);

    template <typename Kind>
    Section* addKind(const char* icon, CountedTitle title, const std::function<void(Section*)>& addMore = {});
    void addRouteParts(Section* section);
    void addCorners();
    void addBehaviourLink(Section* section, std::function<QString()> name);

    Document& m_document;
};

} // namespace patrol::ui
