#pragma once

#include "core/exchange/roles/labels.h"
#include "core/exchange/roles/role_words.h"

#include <array>
#include <map>
#include <vector>

namespace patrol {

/// The role of one object or tile, and why.
struct Verdict {
    Role role = Role::Ignore;
    Label by;
    std::array<bool, 4> doubt{}; ///< Of several players or goals, the one with the least is taken.
    bool usesShapes = false;     ///< A wall that follows its tile's collision shapes, not its whole outline.
    bool isUnlabelled = false;   ///< Skipped only because nothing speaks for it.
};

/// Gives roles to a map's labels, by the options and by guessing, and through them to its objects and tiles.
/// A chosen role beats a guess. Then class beats name, which beats layer, which beats a property.
class RoleAssignment {
public:
    RoleAssignment(const ForeignMap& map, const ImportOptions& options);

    const std::vector<LabelUse>& labels() const { return m_labels; }
    Role roleOf(const Label& label) const;
    /// The patterns that match no label.
    const std::vector<std::string>& idlePatterns() const { return m_idlePatterns; }

    Verdict ofObject(std::size_t layer, const MapObject& object) const;
    Verdict ofTile(std::size_t layer, const MapTile& tile) const;

private:
    enum class Form : std::uint8_t { Line, Place, Cell };

    struct Opinion {
        Label label;
        Role ofLine = Role::None;
        Role ofPlace = Role::None;
        bool isChosen = false;
        WordRoles words;

        Role roleOf(Form form) const;
        bool keepsPlaceOn(const Opinion& chosenLayer) const;
    };

    /// The opinions that bear on a thing, strongest first.
    struct Clues {
        std::vector<const Opinion*> opinions;
        unsigned marked = 0;   ///< What its properties say that it blocks...
        unsigned unmarked = 0; ///< ...and what they say that it does not.

        const Opinion* strongest(Form form) const;
    };

    void guess(const ForeignMap& map);
    void applyPatterns(const ImportOptions& options);
    void tellSolidFromOpaque();

    const Opinion* find(const Label& label) const;
    void addNames(Clues& clues, const Labels& thing, LabelKind kindOfName) const;
    void addMarks(Clues& clues, const Labels& thing) const;
    static void add(Clues& clues, const Opinion* opinion);
    Verdict decide(std::size_t layer, const Labels& thing, Form form, bool hasShapes) const;

    const ForeignMap& m_map;
    std::vector<LabelUse> m_labels;
    std::map<Label, Opinion> m_opinions;
    std::vector<Clues> m_layerClues;
    std::vector<std::string> m_idlePatterns;
};

} // namespace patrol
