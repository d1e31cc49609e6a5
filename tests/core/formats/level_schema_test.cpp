#include "core/formats/files/files.h"
#include "core/formats/json/json_text.h"
#include "core/formats/level/level_file.h"
#include "core/formats/level/level_schema.h"
#include "tests/core/formats/bad_levels.h"
#include "tests/core/formats/refusal.h"
#include "tests/core/support/paths.h"
#include "tests/core/support/run_patrol.h"

#include <QTemporaryDir>
#include <QTest>

using namespace patrol;
using namespace patrol::test;

namespace {

constexpr const char* schemaFile = "resources/schema/patrol-level.schema.json";

constexpr const char* validatorScript = R"(
import json, sys, jsonschema
schema = json.load(open(sys.argv[1], encoding="utf-8"))
jsonschema.Draft7Validator.check_schema(schema)
for name in sys.argv[2:]:
    print(jsonschema.Draft7Validator(schema).is_valid(json.load(open(name, encoding="utf-8"))))
)";

/// The system's Python may have the module when the one on the path has not. Empty if neither has.
QString pythonWithValidator()
{
    for (const char* python : {"/usr/bin/python3", "python3"}) {
        if (runProgram(python, {"-c", "import jsonschema"}).status == 0)
            return python;
    }
    return {};
}

} // namespace

class LevelSchemaTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void committedSchemaIsCurrent()
    {
        const std::string current = prettyJson(levelSchema());
        if (qEnvironmentVariableIsSet("PATROL_UPDATE_SCHEMA"))
            writeFile(sourcePath(schemaFile), current, Replace::Anything);
        QVERIFY2(readFile(sourcePath(schemaFile)) == current, "Run this suite with PATROL_UPDATE_SCHEMA=1.");
    }

    void validatorAgreesWithReader()
    {
        const QString python = pythonWithValidator();
        if (python.isEmpty())
            QSKIP("Python's jsonschema is not installed.");

        std::vector<std::string> levels{readFile(sourcePath("tests/core/formats/samples/version1.patrol.json")),
                                        readFile(sourcePath("tests/core/formats/samples/version2.patrol.json")),
                                        levelWith(R"("items": 3, "player": {"position": [0, 0], "throws": "knives"})"),
                                        levelWith(R"("player": null, "unknown": 1, "tickRate": 60.0)")};
        for (const auto& entry : std::filesystem::directory_iterator(sourcePath("resources/examples"))) {
            if (toUtf8(entry.path()).ends_with(".patrol.json"))
                levels.push_back(readFile(entry.path()));
        }
        const auto goodCount = std::ssize(levels);
        for (const BadLevel& bad : malformedLevels)
            levels.push_back(levelWith(bad.members));
        for (const BadLevel& bad : malformedVersion2Levels)
            levels.push_back(levelWith(bad.members, 2));
        levels.emplace_back(R"({"format": "patrol-level", "version": 3})");

        const QTemporaryDir folder;
        QStringList arguments{"-c", validatorScript, sourceFile(schemaFile)};
        for (const std::string& level : levels) {
            arguments << folder.filePath(QString::number(arguments.size()));
            writeFile(arguments.last().toStdU16String(), level);
        }
        const ProgramRun run = runProgram(python, arguments);
        const QStringList verdicts = run.output.simplified().split(' ');
        QVERIFY2(verdicts.size() == std::ssize(levels), qPrintable(run.errors));
        for (qsizetype i = 0; i < verdicts.size(); ++i) {
            const std::string& level = levels[static_cast<std::size_t>(i)];
            QVERIFY2((verdicts[i] == "True") == (i < goodCount), level.c_str());
            QVERIFY2((refusalOf([&] { parseLevel(level); }) == "accepted") == (i < goodCount), level.c_str());
        }
    }
};

QTEST_GUILESS_MAIN(LevelSchemaTest)
#include "level_schema_test.moc"
