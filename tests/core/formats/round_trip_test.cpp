#include "core/formats/level/level_file.h"

#include "core/editing/behaviour_edits.h"
#include "core/formats/json/document_check.h"
#include "core/formats/level/level_parts.h"

#include <QTest>
#include <fmt/core.h>

#include <array>
#include <cmath>

using namespace patrol;

namespace {

/// Fills every field in the tables with a value from its whole range, so that a new field is covered unasked.
class RandomLevel {
public:
    RandomLevel(Seed seed, int version) : m_random(seed, "level"), m_version(version)
    {
        fillObject(m_level);
        m_level.unknownInBounds = freeObject();
        assignIds(m_level);
    }

    const Level& level() const { return m_level; }

private:
    bool toss() { return m_random.integer(0, 1) == 1; }
    int indexBelow(std::size_t size) { return m_random.integer(0, static_cast<int>(size) - 1); }

    template <typename List>
    const auto& pick(const List& list)
    {
        return list[static_cast<std::size_t>(indexBelow(list.size()))];
    }

    std::string uniqueText()
    {
        static constexpr std::array awkward{"", "\"", "\\", "\n\t\x01", "守卫😀", "// ", "=1+1", "{0}", ",]"};
        return pick(awkward) + std::to_string(++m_textCount);
    }

    double number(const FieldInfo& field)
    {
        const double value = m_random.between(field.least, field.most) / std::pow(10.0, m_random.integer(0, 12));
        return m_random.integer(0, 9) == 0 ? field.most : std::max(value, field.least);
    }

    Json::Object freeObject()
    {
        if (toss())
            return {};
        return {{uniqueText(), Json::Array{Json(), toss(), m_random(), number(cornerField), uniqueText()}},
                {uniqueText(), Json::Object{{"inner", Json::Array{Json::Array{}, Json::Object{}}}}}};
    }

    Json value(const FieldInfo& field)
    {
        switch (field.type) {
        case FieldType::Number:
            return number(field);
        case FieldType::Integer:
            return field.key == "seed" ? Json(m_random()) : Json(m_random.integer(1, 2));
        case FieldType::Flag:
            return toss();
        case FieldType::Colour:
            return "#12abEF";
        case FieldType::Choice:
            return std::string(pick(field.choices).key);
        case FieldType::Wait:
            return toss() ? Json(number(field)) : Json(Json::Array{number(field), field.most});
        case FieldType::Target:
            if (toss())
                return pick(m_level.guards).name;
            [[fallthrough]];
        case FieldType::Point:
            return Json::Array{number(field), number(field)};
        case FieldType::RouteName:
            // The player comes before the routes.
            return m_level.routes.empty() ? Json() : pick(m_level.routes).name;
        case FieldType::BehaviourName:
            return pick(m_level.behaviours).name;
        case FieldType::StateName:
            return pick(m_level.behaviours.back().states).name;
        case FieldType::Directions:
            return toss() ? Json(number(field)) : Json(Json::Array{number(field), number(field), number(field)});
        case FieldType::ItemNames:
        case FieldType::SwitchedNames:
            return Json::Array{pick(m_level.guards).name, uniqueText()};
        case FieldType::ItemName:
        case FieldType::Text:
            break;
        }
        return uniqueText();
    }

    template <typename Owner>
    void fillObject(Owner& owner)
    {
        for (const auto& field : fieldsOf<TableOwner<Owner>>()) {
            if (!field.required && field.type != FieldType::BehaviourName && toss())
                continue;
            if (const Json drawn = value(field); versionNeeded(field, drawn) <= m_version)
                field.set(owner, drawn);
        }
        forEachPart(owner, [this](PartKey key, auto& part) {
            if (key.since <= m_version)
                fill(part);
        });
        if constexpr (std::same_as<Owner, Transition>)
            fitThresholds(owner);
        if constexpr (requires { owner.extras; })
            owner.extras.unknown = freeObject();
        if constexpr (std::same_as<Owner, Guard>) {
            if (owner.route.empty())
                fill(owner.position.emplace());
        }
    }

    template <typename Owner>
    void fill(Owner& owner)
    {
        fillObject(owner);
    }

    template <typename Owner>
    void fill(std::optional<Owner>& owner)
    {
        if (toss())
            fill(owner.emplace());
    }

    template <typename Element>
    void fill(std::vector<Element>& list)
    {
        for (int count = m_random.integer(3, 4); count > 0; --count)
            fill(list.emplace_back());
    }

    void fill(Json::Object& free) { free = freeObject(); }
    void fill(Vec2& corner) { corner = {number(cornerField), number(cornerField)}; }

    Random m_random;
    int m_version;
    Level m_level;
    int m_textCount = 0;
};

} // namespace

class RoundTripTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void saveThenLoadIsTheIdentity()
    {
        for (Seed seed = 1; seed <= 100; ++seed) {
            const int version = 1 + static_cast<int>(seed % formatVersion);
            const Level level = RandomLevel(seed, version).level();
            const std::string text = levelText(level);
            QVERIFY(text.find(fmt::format("\"version\": {},", version)) != std::string::npos);
            const Level loaded = parseLevel(text).level;
            QVERIFY2(loaded == level, qPrintable(QString("seed %1").arg(seed)));
            QVERIFY(levelText(loaded) == text);
        }
    }
};

QTEST_APPLESS_MAIN(RoundTripTest)
#include "round_trip_test.moc"
