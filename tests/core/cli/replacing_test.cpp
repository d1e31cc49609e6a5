#include "core/base/limits.h"
#include "core/formats/files/files.h"
#include "tests/core/support/run_patrol.h"

#include <QTemporaryDir>
#include <QTest>

#include <array>
#include <optional>

using namespace patrol;
using namespace patrol::test;
namespace fs = std::filesystem;

namespace {

const std::string yard =
    R"({"format": "patrol-level", "version": 1, "bounds": {"x": 0, "y": 0, "width": 9, "height": 9},
"player": {"position": [1, 1]}, "goal": {"position": [8, 1]}, "routes": [{"name": "Straße", "points": [[1, 8], [8, 8]]}]})";

struct Writer {
    const char* kind;
    const char* command; ///< %1 is the output.
    const char* file;
};

constexpr auto writers = std::to_array<Writer>({
    {"replay", "sneak yard.json -o %1", "out.json"},
    {"replay", "trials yard.json --runs 1 -o %1", "out.json"},
    {"trace", "simulate yard.json --ticks 2 --trace %1", "out.csv"},
    {"coverage", "coverage yard.json --seconds 1 --cell 1 --csv %1", "out.csv"},
    {"trials", "trials yard.json --runs 1 --csv %1", "out.csv"},
    {"level", "generate --guards 1 -o %1", "out.json"},
    {"level", "convert yard.json %1", "out.json"},
    {"waypoints", "convert yard.json %1", "out.csv"},
    {"tmx", "convert yard.json %1", "out.tmx"},
    {"tmj", "convert yard.json %1", "out.tmj"},
});

} // namespace

class ReplacingTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    fs::path path(const QString& name) const { return m_folder->filePath(name).toStdU16String(); }
    void put(const QString& name, std::string_view bytes) const { writeFile(path(name), bytes, Replace::Anything); }
    ProgramRun run(const QString& command) const { return runPatrol(command.split(' '), m_folder->path()); }
    ProgramRun run(const Writer& writer) const { return run(QString(writer.command).arg(writer.file)); }

    std::string outputOf(const Writer& writer) const
    {
        fs::remove(path(writer.file));
        run(writer);
        return readFile(path(writer.file));
    }

    void verifyRefused(const Writer& writer, const std::string& old) const
    {
        put(writer.file, old);
        const ProgramRun result = run(writer);
        QVERIFY2(result.status == 2 && result.errors.contains(writer.file),
                 (std::string(writer.command) + " over " + old).c_str());
        QCOMPARE(readFile(path(writer.file)), old);
    }

private Q_SLOTS:
    void init()
    {
        m_folder.emplace();
        put("yard.json", yard);
    }

    void anOutputReplacesItsOwnKindAndNoOther()
    {
        for (const Writer& earlier : writers) {
            const std::string old = outputOf(earlier);
            for (const Writer& writer : writers) {
                if (std::string_view(writer.kind) != earlier.kind) {
                    verifyRefused(writer, old);
                    continue;
                }
                put(writer.file, old);
                const ProgramRun result = run(writer);
                QVERIFY2(result.status == 0, qPrintable(result.errors));
            }
        }
    }

    void nobodyElsesFileIsReplaced()
    {
        for (const Writer& writer : writers) {
            verifyRefused(writer, "Notes for Monday\n");
            verifyRefused(writer, "route,x,y,wait,look,speed,remark\nnorth,1,2,0,,1,by the gate\n");
            verifyRefused(writer, R"({"tilewidth": 8, "layers": [{"type": "objectgroup", "name": "art"}]})");
            verifyRefused(writer, std::string("\xff\xfe\0\0\x01", 5));
        }
    }

    void whatCannotBeReadIsNotReplaced()
    {
        for (const Writer& writer : writers) {
            std::string old = outputOf(writer);
            if (!QString(writer.file).endsWith(".csv"))
                verifyRefused(writer, old.substr(0, old.size() - 4));
            verifyRefused(writer, old.insert(old.find('\n'), "\n<<<<<<< HEAD"));
        }
        verifyRefused({"level", "convert yard.json %1", "out.json"}, R"({"format": "patrol-level", "version": 99})");
    }

    void anEmptyFileIsReplaced()
    {
        for (const Writer& writer : writers) {
            const std::string expected = outputOf(writer);
            put(writer.file, "");
            QCOMPARE(run(writer).status, 0);
            QCOMPARE(readFile(path(writer.file)), expected);
        }
    }

    void theLevelSurvivesUnderEveryName()
    {
#ifndef Q_OS_UNIX
        QSKIP("This needs Unix's links.");
#endif
        fs::create_symlink("yard.json", path("link.replay.json"));
        fs::create_hard_link(path("yard.json"), path("twin"));
        for (const char* name : {"yard.json", "./yard.json", "link.replay.json", "twin"}) {
            const ProgramRun result = run(QString("sneak yard.json -o %1").arg(name));
            QCOMPARE(result.status, 2);
            QVERIFY2(result.errors.contains("holds a level, not a replay"), qPrintable(result.errors));
            QCOMPARE(readFile(path(name)), yard);
        }
        QCOMPARE(std::distance(fs::directory_iterator(path({})), {}), 3); // No draft is left.
    }

    void aLevelIsKnownHoweverItWasWritten()
    {
        std::string utf16 = "\xff\xfe";
        for (const char letter : std::string_view("// Mine\n{\"version\":1,\"format\"\r\n:\"patrol-level\",}"))
            utf16 += {letter, '\0'};
        put("out.json", utf16);
        QCOMPARE(run("convert yard.json out.json").status, 0);
    }

    void aTracePastTheSizeLimitIsStillATrace()
    {
        const QString command = "simulate yard.json --ticks 2 --trace out.csv";
        QCOMPARE(run(command).status, 0);
        const std::string trace = readFile(path("out.csv"));
        fs::resize_file(path("out.csv"), limits::fileBytes + 1);
        QCOMPARE(run(command).status, 0);
        QCOMPARE(readFile(path("out.csv")), trace);
    }
};

QTEST_GUILESS_MAIN(ReplacingTest)
#include "replacing_test.moc"
