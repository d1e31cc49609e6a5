#include "core/base/diagnostic.h"
#include "core/exchange/unity/plain_yaml.h"

#include <QTest>

#include <fmt/core.h>

#include <random>

using namespace patrol;

class PlainYamlTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void usualDocumentIsReadAsLibyamlReadsIt();
    void damagedDocumentIsReadAlikeOrLeft();
};

namespace {

constexpr const char* usual = R"(
MonoBehaviour:
  m_Name: Guard (1)
  m_Script: {fileID: 11500000, guid: abc,
    type: 3}
  empty:
  none: []
  place: {x: -1.5, y: 0, z: 2e-3}
  stops:
  - {fileID: 7}
  - 12
  mask:
    m_Bits: 8
  changes:
  - target: {fileID: -3}
    path: stops.Array.data[0]
    value:
    inner:
    - component: {fileID: 4}
  last: 1
)";

/// With where each value is written, since an update splices the text there.
std::string outlineOf(const YamlValue& value, const char* body)
{
    std::string text = fmt::format("{}={} {}+{} {} {}(", value.key, static_cast<int>(value.kind),
                                   value.source.data() - body, value.source.size(), value.fileId, value.guid);
    for (const YamlValue& item : value.items)
        text += outlineOf(item, body);
    return text + ")";
}

std::optional<std::string> plainOutlineOf(const std::string& body)
{
    SceneBudget budget("");
    const std::optional<YamlValue> value = readPlainYaml(body, budget);
    return value ? std::optional(outlineOf(*value, body.data())) : std::nullopt;
}

/// Only libyaml knows comments.
std::optional<std::string> libyamlOutlineOf(const std::string& body)
{
    const std::string header = "%YAML 1.1\n--- !u!114 &1";
    try {
        const UnityFile file(header + body + "# comment\n", "");
        return outlineOf(file.fieldsOf(file.documents().front()), file.text().data() + header.size());
    } catch (const FileError&) {
        return std::nullopt;
    }
}

} // namespace

void PlainYamlTest::usualDocumentIsReadAsLibyamlReadsIt()
{
    for (const char* ending : {"\n", "\r\n"}) {
        const std::string body = QString(usual).replace("\n", ending).toStdString();
        const std::optional<std::string> plain = plainOutlineOf(body);
        QVERIFY(plain);
        QCOMPARE(plain, libyamlOutlineOf(body));
    }
}

void PlainYamlTest::damagedDocumentIsReadAlikeOrLeft()
{
    constexpr std::string_view letters = " \n\r\t:,-#{}[]'\"&*!|>?a1";
    std::mt19937 random(17);
    int read = 0;
    for (int trial = 0; trial < 4000; ++trial) {
        std::string body = usual;
        for (int change = 0; change <= trial % 2; ++change) {
            const std::size_t at = 1 + random() % (body.size() - 2);
            const std::size_t removed = random() % 3;
            const std::size_t added = random() % 3;
            body.replace(at, std::min(removed, body.size() - 1 - at), added, letters[random() % letters.size()]);
        }
        const std::optional<std::string> plain = plainOutlineOf(body);
        read += plain ? 1 : 0;
        QVERIFY2(!plain || plain == libyamlOutlineOf(body), body.c_str());
    }
    QVERIFY(read > 500);
}

QTEST_APPLESS_MAIN(PlainYamlTest)
#include "plain_yaml_test.moc"
