#pragma once

#include "ui/document/document.h"
#include "ui/widgets/forms/section.h"
#include "ui/widgets/forms/subject.h"

namespace patrol::ui {

class Note;
class RowList;

/// The game's own data on one or more things, as names and values.
class PropertiesSection : public Section {
    Q_OBJECT

public:
    PropertiesSection(Document& document, Subject<Extras> subject, const QString& title = tr("Properties"));

    void refresh() override;

private:
    void addProperty();
    void removeProperty();
    void editCell(int row, int column, const QString& text);
    void editEach(const QString& description, const std::function<void(Json::Object&)>& change);

    Document& m_document;
    Subject<Extras> m_subject;
    RowList* m_list;
    Note* m_problem;
    QAction* m_remove;
    std::vector<std::string> m_keys;
};

} // namespace patrol::ui
