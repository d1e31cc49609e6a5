#include "tests/core/support/run_patrol.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace patrol::test;

/// No Windows code page has all of these letters.
class FileNamesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_temporary;
    QDir m_folder;

    ProgramRun run(const QString& arguments) const { return runPatrol(arguments.split(' '), m_folder.path()); }

private Q_SLOTS:
    void initTestCase()
    {
        m_folder.setPath(m_temporary.filePath("关卡 Ярус é 😀"));
        QVERIFY(m_folder.mkpath("."));
        QVERIFY(QFile::copy(sourceFile("resources/examples/museum.patrol.json"), m_folder.filePath("馆é.json")));
        QVERIFY(QFile::copy(sourceFile("tests/core/exchange/samples/yard.unity"), m_folder.filePath("Двор.unity")));
        QVERIFY(QFile::copy(sourceFile("tests/core/exchange/samples/yard.tscn"), m_folder.filePath("Двор.tscn")));
    }

    void commandsReadAndWriteThem_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("written");
        QTest::newRow("generate") << "generate --guards 2 -o 新é.json" << "新é.json";
        QTest::newRow("sneak") << "sneak 馆é.json -o путь😀.json" << "путь😀.json";
        QTest::newRow("to Tiled") << "convert 馆é.json 图é.tmx" << "图é.tmx";
        QTest::newRow("from Tiled") << "convert 图é.tmx 回é.json --save-profile 设é.json" << "设é.json";
        QTest::newRow("from Unity") << "convert Двор.unity 甲é.json" << "甲é.json";
        QTest::newRow("from Godot") << "convert Двор.tscn 乙é.json" << "乙é.json";
        QTest::newRow("update") << "update 乙é.json -o 丙é.tscn" << "丙é.tscn";
        QTest::newRow("report") << "report 乙é.json -o 页é.html" << "页é.html";
    }

    void commandsReadAndWriteThem()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, written);
        const ProgramRun result = run(arguments);
        QVERIFY2(result.status == 0, qPrintable(result.errors));
        QVERIFY(m_folder.exists(written));
    }

    void messagesSpellThem()
    {
        const ProgramRun result = run("check 无é😀.json");
        QCOMPARE(result.status, 2);
        QVERIFY2(result.errors.contains("无é😀.json: There is no such file."), qPrintable(result.errors));
    }
};

QTEST_GUILESS_MAIN(FileNamesTest)
#include "file_names_test.moc"
