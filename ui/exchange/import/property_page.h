#pragma once

#include "core/exchange/imported_level.h"

#include <QWidget>

class QTreeWidget;

namespace patrol {
struct ForeignMap;
}

namespace patrol::ui {

class MappingForm;
class Note;

/// The properties of a map's objects, and the field that each becomes.
class PropertyPage : public QWidget {
    Q_OBJECT

public:
    /// It edits the mappings of `options`, which must outlive it.
    explicit PropertyPage(ImportOptions& options, QWidget* parent = nullptr);

    void setMap(const ForeignMap& map);
    /// What the last import made of them.
    void setUses(std::vector<MappingUse> uses);

Q_SIGNALS:
    void changed();

private:
    struct Property {
        std::string name;
        Json example;
    };

    const Property* current() const;
    const FieldMapping* chosenFor(const std::string& property) const;
    const MappingUse* useOf(const std::string& property) const;
    QString outcomeOf(const std::string& property) const;
    void showCurrent();
    void choose(const std::optional<FieldMapping>& mapping);

    ImportOptions& m_options;
    std::vector<Property> m_properties;
    std::vector<MappingUse> m_uses;
    double m_mapUnit = 1;
    QTreeWidget* m_list;
    Note* m_hint;
    MappingForm* m_form;
};

} // namespace patrol::ui
