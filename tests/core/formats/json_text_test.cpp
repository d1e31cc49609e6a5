#include "core/formats/json/json_text.h"

#include "core/formats/files/csv.h"
#include "core/formats/files/text_encoding.h"
#include "tests/core/formats/refusal.h"
#include "tests/core/support/run_patrol.h"

#include <QScopeGuard>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

#include <clocale>

using namespace patrol;
using namespace patrol::test;
using namespace std::string_literals;

namespace {

Json parsed(std::string_view text)
{
    Warnings ignored;
    return parseJson(text, {}, ignored);
}

} // namespace

class JsonTextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyEncodingReadsAlike()
    {
        const QString text = "{\"名\": \"é😀\",\r\n \"n\": 2.5}\r\n";
        const Json expected = Json::Object{{"名", "é😀"}, {"n", 2.5}};
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            for (const auto flag : {QStringEncoder::Flag::Default, QStringEncoder::Flag::WriteBom}) {
                const QByteArray bytes = QStringEncoder(encoding, flag).encode(text);
                QVERIFY(parsed(bytes.toStdString()) == expected);
            }
        }
    }

    void commentsWarnAndTrailingCommasPass()
    {
        Warnings warnings;
        const Json value =
            parseJson("{\"a\": [1, 2,],\n// one\n\"b\": \"\\\"//,]\\\\\", /* two */ } // end", "f", warnings);
        QCOMPARE(compactJson(value), "{\"a\": [1, 2], \"b\": \"\\\"//,]\\\\\"}");
        QCOMPARE(warnings.size(), 1U);
        QCOMPARE(warnings[0].text(), "f: line 2: The file has comments, which saving will drop.");
    }

    void brokenTextIsRefusedWithItsLine()
    {
        const std::pair<std::string, const char*> cases[] = {
            {" \n", "The file is empty"},
            {"{\"a\": [1,\n2", "line 2: The JSON ends too early"},
            {"{\"a\": 1\n\n \"b\": 2}", "line 3: A comma or a closing bracket is missing"},
            {"{\r\"a\": tru}", "line 2: This is not valid JSON"},
            {"{\"a\": \"b\n}", "line 1: A closing quote is missing"},
            {R"({"a": "C:\maps"})", "line 1: A backslash must be written twice"},
            {"{\"a\": 1,\n\"b\": 2,\n\"a\": 3}", "line 3: The key \"a\" is given twice"},
            {"[\n\"caf\xe9\"]", "line 2: This is not UTF-8"},
            {"[\"\xed\xa0\x80\"]", "line 1: This is not UTF-8"},
            {"\xff\xfe[\0\x00\xd8]\0"s, "line 1: The UTF-16 text is broken"},
            {"[1e999]", "line 1: A number is far beyond the limit"},
            {"[,]", "line 1: This is not valid JSON"},
            {"[1,,]", "line 1: This is not valid JSON"},
            {"[1] /* open", "line 1: This is not valid JSON"},
            {"[1]\0[2]"s, "line 1: This is not valid JSON"},
            {std::string(65, '['), "line 1: The nesting is deeper than the limit of 64"},
        };
        for (const auto& bad : cases) {
            const QString refusal = refusalOf([&] { parsed(bad.first); });
            QVERIFY2(refusal.startsWith(bad.second), qPrintable(refusal + " / " + bad.second));
        }
        QVERIFY(parsed(std::string(64, '[') + std::string(64, ']')).isArray());
    }

    void onlyRealBracketsCountAsNesting()
    {
        const std::string brackets(100, '[');
        QCOMPARE(parsed("[/*" + brackets + "*/ \"a\\\"" + brackets + "\"]").items().at(0).text(), "a\"" + brackets);
        QVERIFY(refusalOf([&] { parsed("{\"a\": 1,\n" + brackets); }).startsWith("line 2: This is not valid JSON"));
        QVERIFY(refusalOf([&] { parsed(R"(["\\", 1e+2, 1E2, null, )" + brackets); }).contains("limit of 64"));
    }

    void numbersComeBackAsTheyWere()
    {
        const std::string text = "[0.1, -3, 1.0, 1e-07, 0.30000000000000004, 9007199254740993, "
                                 "123456789012345678901234567890, 3.14159265358979323846]";
        QCOMPARE(compactJson(parsed(text)), text);
        QCOMPARE(parsed("1.0").number(), 1.0);
        QCOMPARE(compactJson(Json::Array{100.0 / 3, 1e7, -0.0}), "[33.333333333333336, 10000000, 0]");
    }

    void decimalCommaLocaleChangesNothing()
    {
        const QTemporaryDir folder;
        if (runProgram("localedef", {"-i", "de_DE", "-f", "ISO-8859-1", folder.filePath("de_DE")}).status == 0)
            qputenv("LOCPATH", folder.path().toLocal8Bit());
        const auto restore = qScopeGuard([] { std::setlocale(LC_NUMERIC, "C"); });
        if (!std::setlocale(LC_NUMERIC, "de_DE"))
            QSKIP("There is no German locale.");
        QCOMPARE(*std::localeconv()->decimal_point, ',');
        QCOMPARE(compactJson(parsed("[1.5, 2.0, 2.5e-1]")), "[1.5, 2.0, 0.25]");
    }

    void anyTextIsWrittenAsValidJson()
    {
        QCOMPARE(parsed(compactJson("a\0\x1f\n\t\"\\/"s)).text(), "a\0\x1f\n\t\"\\/"s);
        QCOMPARE(parsed(compactJson("caf\xe9")).text(), "caf\uFFFD");
    }

    void excerptsAreShortAndWhole()
    {
        QCOMPARE(quotedExcerpt("a\x1b[2J"), "\"a [2J\"");
        QCOMPARE(quotedExcerpt(std::string(79, 'a') + "名"), '"' + std::string(79, 'a') + "...\"");
    }

    void formulasStayTextInCsv()
    {
        QCOMPARE(csvText("=1+1"), "'=1+1");
        QCOMPARE(csvText("-a, \"b\""), "\"'-a, \"\"b\"\"\"");
        for (const char* name : {"plain", "=1+1", "'=1+1", "''@a", "'tis", "'", "", "+"})
            QCOMPARE(textFromCsv(csvText(name)), name);
    }
};

QTEST_GUILESS_MAIN(JsonTextTest)
#include "json_text_test.moc"
