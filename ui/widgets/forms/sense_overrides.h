#pragma once

#include "ui/widgets/forms/section.h"
#include "ui/widgets/forms/subject.h"

namespace patrol::ui {

class Document;

/// What guards or states change in their behaviour's senses. Most change nothing, so it stays folded until one does.
class SenseOverrides : public Section {
    Q_OBJECT

public:
    /// The senses in force for the one owner in view, which its unset fields show. Nothing if there is no such owner.
    using InForce = std::function<std::optional<Senses>(const Level&)>;

    template <typename Owner>
    SenseOverrides(Document& document, const Subject<Owner>& owners, const InForce& inForce = {})
        : SenseOverrides(document, partOf<SightOverride>(owners, [](auto& owner) { return &owner.sight; }),
                         partOf<HearingOverride>(owners, [](auto& owner) { return &owner.hearing; }), inForce)
    {
    }

    void refresh() override;

private:
    SenseOverrides(Document& document, const Subject<SightOverride>& sight, const Subject<HearingOverride>& hearing,
                   const InForce& inForce);

    bool isInUse() const;

    Document& m_document;
    Subject<SightOverride> m_sight;
    Subject<HearingOverride> m_hearing;
    PartColumn* m_body;
    QAction* m_unfold;
    bool m_wasInUse = false;
};

} // namespace patrol::ui
