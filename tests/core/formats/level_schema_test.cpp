#include "core/formats/files/files.h"
#include "core/formats/json/json_text.h"
#include "core/formats/level/level_file.h"
#include "core/formats/level/level_schema.h"
#include "core/formats/level/replay_file.h"
#include "tests/core/formats/bad_levels.h"
#include "tests/core/formats/refusal.h"
#include "tests/core/support/paths.h"
#include "tests/core/support/run_patrol.h"

#include <QTemporaryDir>
#include <QTest>

#include <functional>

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

/// Both must accept the first `goodCount` documents, and refuse the rest.
void compareWithValidator(const QString& python, const char* schema, const std::vector<std::string>& documents,
                          qsizetype goodCount, const std::function<void(const std::string&)>& read)
{
    const QTemporaryDir folder;
    QStringList arguments{"-c", validatorScript, sourceFile(schema)};
    for (const std::string& document : documents) {
        arguments << folder.filePath(QString::number(arguments.size()));
        writeFile(arguments.last().toStdU16String(), document);
    }
    const ProgramRun run = runProgram(python, arguments);
    const QStringList verdicts = run.output.simplified().split(' ');
    QVERIFY2(verdicts.size() == std::ssize(documents), qPrintable(run.errors));
    for (qsizetype i = 0; i < verdicts.size(); ++i) {
        const std::string& document = documents[static_cast<std::size_t>(i)];
        QVERIFY2((verdicts[i] == "True") == (i < goodCount), document.c_str());
        QVERIFY2((refusalOf([&] { read(document); }) == "accepted") == (i < goodCount), document.c_str());
    }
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

        compareWithValidator(python, schemaFile, levels, goodCount, [](const std::string& text) { parseLevel(text); });
    }

    void validatorAgreesWithReplayReader()
    {
        const QString python = pythonWithValidator();
        if (python.isEmpty())
            QSKIP("Python's jsonschema is not installed.");

        std::vector<std::string> replays{R"({"format": "patrol-replay", "version": 1, "seed": null, "moves": 3})"};
        for (const std::string name : {"formats/samples/version1", "formats/samples/version2", "api/samples/vault"})
            replays.push_back(readFile(sourcePath("tests/core/" + name + ".replay.json")));
        const auto goodCount = std::ssize(replays);
        for (const std::string bad :
             {R"("inputs": [[1, 0]])", R"("ticks": 1.5)", R"("addedGuards": [{"points": []}])",
              R"("throws": [[0, 0, 0]])", R"("moves": [[1, 0, 0, "deafening"]])", R"("moves": [[1, 2e7, 0]])",
              R"("noises": [[1, 0, 0, -1]])", R"("takes": [[1, 0]])", R"("playerEnters": -1)"})
            replays.push_back(R"({"format": "patrol-replay", "version": 2, )" + bad + "}");

        const Level level = readLevel(sourcePath("tests/core/formats/samples/version2.patrol.json")).level;
        compareWithValidator(python, "resources/schema/patrol-replay.schema.json", replays, goodCount,
                             [&](const std::string& text) { parseReplay(text, level); });
    }
};

QTEST_GUILESS_MAIN(LevelSchemaTest)
#include "level_schema_test.moc"
