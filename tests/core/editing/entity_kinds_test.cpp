#include "core/editing/entity_edits.h"
#include "core/editing/fragment.h"
#include "core/editing/geometry/transform_edits.h"
#include "core/editing/level_patch.h"
#include "core/formats/level/level_file.h"
#include "core/formats/level/level_parts.h"
#include "core/model/lookup.h"
#include "tests/core/editing/clipboard.h"
#include "tests/core/support/paths.h"

#include <QTest>

#include <set>

using namespace patrol;
using namespace patrol::test;

namespace {

/// Has every kind of entity, and every kind of reference.
Level vault()
{
    return readLevel(sourcePath("tests/core/formats/samples/version2.patrol.json")).level;
}

/// Saves and loads the edited level, and undoes and redoes the edit.
bool survives(const Level& before, Level after)
{
    assignIds(after, 1000);
    const LevelPatch patch(before, after);
    Level level = after;
    patch.revert(level);
    const bool undoes = level == before;
    patch.apply(level);
    Level reloaded = after;
    replaceLevel(reloaded, parseLevel(levelText(after)).level);
    return after != before && undoes && level == after && reloaded == after;
}

/// Every name in a field that refers to an entity, found from the field tables and not from the list of references.
template <typename Owner>
void collectReferences(const Owner& owner, std::multiset<std::string>& names)
{
    if constexpr (requires { owner.has_value(); }) {
        if (owner)
            collectReferences(*owner, names);
    } else if constexpr (requires { owner.begin(); }) {
        for (const auto& element : owner)
            collectReferences(element, names);
    } else if constexpr (requires { owner.extras; }) {
        for (const auto& field : fieldsOf<TableOwner<Owner>>()) {
            const Json value = field.get(owner);
            if (field.type == FieldType::Text || field.type == FieldType::Choice || field.type == FieldType::Colour ||
                field.type == FieldType::StateName)
                continue;
            for (const Json& name : value.isArray() ? value.items() : Json::Array{value}) {
                if (name.isString())
                    names.insert(name.text());
            }
        }
        forEachPart(owner, [&](PartKey, const auto& part) { collectReferences(part, names); });
    }
}

std::multiset<std::string> referencesIn(const Level& level)
{
    std::multiset<std::string> names;
    collectReferences(level, names);
    return names;
}

} // namespace

/// Walks every row of entityKinds through what each must support, so that a new kind is covered unasked.
class EntityKindsTest : public QObject {
    Q_OBJECT

    /// `check` gets each kind, the sample level, and its last entity of that kind.
    template <typename Check>
    static void forEachSample(const Check& check)
    {
        const Level level = vault();
        forEachKind([&](const auto& kind) {
            QVERIFY2(!kind.in(level).empty(), kind.key);
            check(kind, level, kind.in(level).back());
        });
    }

private Q_SLOTS:
    void everyKindIsDeleted()
    {
        forEachSample([](const auto& kind, const Level& before, const Entity& entity) {
            Level level = before;
            removeEntities(level, {entity.id});
            QVERIFY2(!findEntity(level, entity.id), kind.key);
            QVERIFY2(!referencesIn(level).contains(entity.name), kind.key);
            // A guard that lost its behaviour takes a built-in one, which saving would add.
            for (const Guard& guard : level.guards)
                ownBehaviour(level, guard.behaviour);
            QVERIFY2(survives(before, level), kind.key);
        });
    }

    void everyKindIsCopiedAndPasted()
    {
        forEachSample([](const auto& kind, const Level& before, auto entity) {
            Level elsewhere;
            mergeFragment(elsewhere, throughClipboard(before, Selection::of(entity.id)));
            QVERIFY2(kind.in(elsewhere).size() == 1 && kind.in(elsewhere)[0].name == entity.name, kind.key);

            // Changed, since a behaviour that the level has already is not added again.
            Level fragment = throughClipboard(before, Selection::of(entity.id));
            kind.in(fragment)[0].extras.properties = {{"copy", true}};
            Level level = before;
            mergeFragment(level, fragment);
            QVERIFY2(kind.in(level).size() == (kind.isSingle ? 1 : kind.in(before).size() + 1), kind.key);
            QVERIFY2(survives(before, level), kind.key);
        });
    }

    void everyKindThatIsDrawnMovesAndHides()
    {
        forEachSample([]<typename T>(const auto& kind, const Level& before, const T& entity) {
            QVERIFY2(selectAll(before).contains(entity.id) != (std::same_as<T, Behaviour>), kind.key);
            if (!selectAll(before).contains(entity.id))
                return;
            const Selection selection = Selection::of(entity.id);
            std::vector<Vec2> expected = selectedPlaces(before, selection);
            for (Vec2& place : expected)
                place = {-place.y, place.x};
            Level level = before;
            transformSelection(level, selection, Transform::rotation({}, 90));
            QVERIFY2(selectedPlaces(level, selection) == expected, kind.key);
            QVERIFY2(survives(before, level), kind.key);

            level = before;
            kind.in(level).back().hidden = kind.in(level).back().locked = true;
            QVERIFY2(movablePart(level, selection).empty() && survives(before, level), kind.key);
        });
    }

    void everyReferenceFollowsARename()
    {
        const Level before = vault();
        Level level = before;
        forEachEntity(before, [&]<typename T>(const T& entity) {
            renameEntity(level, entity.id, "new " + entity.name);
            QVERIFY2(kindOf<T>().isSingle || findEntity(level, entity.id)->name == "new " + entity.name,
                     kindOf<T>().key);
        });
        std::multiset<std::string> expected;
        for (const std::string& name : referencesIn(before))
            expected.insert("new " + name);
        QCOMPARE(expected.size(), 8U);
        QVERIFY(referencesIn(level) == expected);
        QVERIFY(survives(before, level));
    }

    void pastedLinksLeadToThePastedCopies()
    {
        Level level = vault();
        mergeFragment(level, throughClipboard(level, everythingIn(level)));
        QCOMPARE(level.doors.at(1).key, "key2");
        QVERIFY(level.items.at(5).after == std::vector<std::string>{"key2"});
        QVERIFY((level.items.at(6).turnsOff == std::vector<std::string>{"Vault camera2", "Hall lamp2"}));
        QCOMPARE(level.doors[0].key, "key");
    }

    void aLinkIsClearedOnlyByDeletingWhatItNames()
    {
        Level level;
        mergeFragment(level, throughClipboard(vault(), Selection::of(vault().doors[0].id)));
        QCOMPARE(level.doors.at(0).key, "key");

        level = vault();
        level.items[1].after = {"key", "lost"};
        removeEntities(level, {level.items[0].id, level.lights[0].id});
        QCOMPARE(level.doors[0].key, "");
        QVERIFY(level.items[0].after == std::vector<std::string>{"lost"});
        QVERIFY(level.items[1].turnsOff == std::vector<std::string>{"Vault camera"});
    }

    void aNoiseMovesWithItsItem()
    {
        Level level = vault();
        transformSelection(level, Selection::of(level.items[3].id), Transform::translation({1, 2}));
        QVERIFY((level.items[3].noise->at == Vec2{13, 14}));
    }

    void aLightCannotTakeAGuardsName()
    {
        const Level level = vault();
        QVERIFY(renameProblem(level, level.lights[0].id, "Ann"));
        QVERIFY(!renameProblem(level, level.items[0].id, "Ann"));
    }
};

QTEST_APPLESS_MAIN(EntityKindsTest)
#include "entity_kinds_test.moc"
