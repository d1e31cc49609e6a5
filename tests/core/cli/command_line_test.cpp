#include "tests/core/support/run_patrol.h"

#include <QRegularExpression>
#include <QTest>

using namespace patrol::test;

class CommandLineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void printsItsVersion()
    {
        const ProgramRun run = runPatrol({"--version"});
        QCOMPARE(run.status, 0);
        QVERIFY(run.output.contains(QRegularExpression(R"(^patrol \d+\.\d+\.\d+$)")));
    }

    void everyCommandHasHelp()
    {
        const QString overview = runPatrol({"--help"}).output;
        for (const char* command : {"simulate", "generate", "check", "path", "convert", "coverage", "sneak", "trials",
                                    "rate", "design", "tune", "update", "report"}) {
            QVERIFY2(overview.contains(command), command);
            const ProgramRun run = runPatrol({command, "--help"});
            QCOMPARE(run.status, 0);
            QVERIFY2(run.output.contains("--json"), command);
        }
    }

    void badUsageIsExplained_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("explanation");
        QTest::newRow("nothing") << "" << "a command is needed";
        QTest::newRow("unknown command") << "simulat" << "simulat";
        QTest::newRow("unknown option") << "simulate a --tick 3" << "--tick";
        QTest::newRow("no level") << "simulate" << "LEVEL is required";
        QTest::newRow("two spans") << "simulate a --ticks 1 --seconds 1" << "excludes";
        QTest::newRow("negative span") << "simulate a --seconds -1" << "--seconds: expected a number from 0";
        QTest::newRow("not a number") << "simulate a --seconds nan" << "--seconds: expected a number";
        QTest::newRow("negative seed") << "simulate a --seed -1" << "--seed: expected a whole number";
        QTest::newRow("half a point") << "path a --from -1,-2 --to 3" << "--to: expected X,Y";
        QTest::newRow("far point") << "path a --from 1e8,0 --to 0,0" << "limit of 10000000";
        QTest::newRow("too many sides") << "generate --guards 1 --sides 9 -o a" << "from 3 to 8";
    }

    void badUsageIsExplained()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, explanation);
        const ProgramRun run = runPatrol(arguments.split(' ', Qt::SkipEmptyParts));
        QCOMPARE(run.status, 2);
        QCOMPARE(run.output, "");
        QVERIFY2(run.errors.contains(explanation), qPrintable(run.errors));
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "command_line_test.moc"
