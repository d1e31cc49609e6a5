#include "tests/core/support/paths.h"
#include "tests/core/support/run_patrol.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

#include <optional>

using namespace patrol::test;

namespace {

constexpr const char* frozenFolder = "tests/core/cli/version1";

QDir frozen()
{
    return sourceFile(frozenFolder);
}

QByteArray bytesOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? file.readAll() : "unreadable: " + path.toUtf8();
}

void addRowsOf(const char* table)
{
    QTest::addColumn<QStringList>("arguments");
    QTest::addColumn<QJsonObject>("expected");
    const QJsonArray rows = QJsonDocument::fromJson(bytesOf(frozen().filePath(table))).array();
    QVERIFY(!rows.isEmpty());
    for (const auto& row : rows) {
        const QJsonObject expected = row.toObject();
        const QString arguments = expected["arguments"].toString();
        QTest::newRow(qPrintable(arguments)) << arguments.split(' ') << expected;
    }
}

/// Such as "events[].tick:number".
void collectFields(const QJsonValue& value, const QString& path, QSet<QString>& fields)
{
    if (value.isObject()) {
        const QJsonObject object = value.toObject();
        for (const QString& key : object.keys())
            collectFields(object[key], path.isEmpty() ? key : path + '.' + key, fields);
    } else if (value.isArray()) {
        fields << path + ":list";
        for (const auto& item : value.toArray())
            collectFields(item, path + "[]", fields);
    } else if (!value.isNull()) {
        fields << path + (value.isBool() ? ":flag" : value.isString() ? ":text" : ":number");
    }
}

} // namespace

class ReleaseTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    ProgramRun run(const QStringList& arguments) const { return runPatrol(arguments, m_folder->path()); }
    QByteArray written(const QString& name) const { return bytesOf(m_folder->filePath(name)); }

private Q_SLOTS:
    void init()
    {
        m_folder.emplace();
        std::filesystem::copy(sourcePath(frozenFolder), m_folder->path().toStdU16String(),
                              std::filesystem::copy_options::recursive);
    }

    void runsEndAsTheyDid_data() { addRowsOf("runs.json"); }

    void runsEndAsTheyDid()
    {
#ifndef __GLIBC__
        if (QTest::currentDataTag() == std::string_view("every-field.patrol.json"))
            QSKIP("Wandering turns by random angles, whose sines differ in the last bit between C libraries.");
#endif
        QFETCH(QStringList, arguments);
        QFETCH(QJsonObject, expected);
        const ProgramRun result = run(QStringList{"simulate", "--json"} + arguments);
        QCOMPARE(result.errors, ""); // Nor does a replay take its level for another.
        const QJsonObject report = result.json();
        for (const char* key : {"outcome", "ticks", "score", "hash"})
            QCOMPARE(report[key], expected[key]);
        QCOMPARE(report["events"].toArray().size(), expected["events"].toInt());
    }

    void levelsAreSavedAsTheyWere_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString& name : frozen().entryList({"*.patrol.json"}))
            QTest::newRow(qPrintable(name)) << name;
    }

    void levelsAreSavedAsTheyWere()
    {
        QFETCH(QString, name);
        QCOMPARE(run({"convert", name, "saved.json"}).status, 0);
        QCOMPARE(written("saved.json"), written(name));
    }

    void aSeedGeneratesTheSameLevel()
    {
        QCOMPARE(run({"generate", "--guards", "3", "--sides", "5", "--seed", "7", "-o", "new.json"}).status, 0);
        QCOMPARE(written("new.json"), written("generated.patrol.json"));
    }

    void replaysAreSavedAsVersion1()
    {
        QCOMPARE(run({"sneak", "museum.patrol.json", "-o", "new.json"}).status, 0);
        const QJsonObject replay = QJsonDocument::fromJson(written("new.json")).object();
        const QJsonObject released = QJsonDocument::fromJson(written("museum.replay.json")).object();
        QCOMPARE(replay.keys(), released.keys());
        for (const char* key : {"format", "version", "levelFingerprint"})
            QCOMPARE(replay[key], released[key]);
    }

    void commandsKeepTheirFlagsStatusesAndFields_data() { addRowsOf("commands.json"); }

    void commandsKeepTheirFlagsStatusesAndFields()
    {
        QFETCH(QStringList, arguments);
        QFETCH(QJsonObject, expected);
        const ProgramRun result = run(arguments);
        QVERIFY2(result.status == expected["status"].toInt(), qPrintable(result.output + result.errors));

        QSet<QString> fields;
        collectFields(result.json(), {}, fields);
        for (const QString& field : expected["fields"].toString().split(' ', Qt::SkipEmptyParts))
            QVERIFY2(fields.contains(field), qPrintable(field));

        // New columns may follow the old.
        if (const QString csv = expected["csv"].toString(); !csv.isEmpty())
            QVERIFY(written(csv).startsWith(expected["columns"].toString().toUtf8()));
    }
};

QTEST_GUILESS_MAIN(ReleaseTest)
#include "release_test.moc"
