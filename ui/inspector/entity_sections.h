#pragma once

#include "ui/widgets/forms/section.h"
#include "ui/widgets/forms/subject.h"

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
    template <typename Kind>
    void addKind();
    /// What a kind's section has besides its fields and its properties.
    template <typename Kind>
    void addParts(Section* section, const Subject<Kind>& subject);
    void addRouteParts(Section* section);
    void addBehaviour();
    void addCorners();
    void addBehaviourLink(Section* section, std::function<QString()> name);

    Document& m_document;
};

} // namespace patrol::ui
