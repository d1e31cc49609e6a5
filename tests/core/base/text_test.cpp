#include "core/base/text.h"

#include <QTest>

using namespace patrol;

class TextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { setTranslator(nullptr); }

    void bracesInArgumentsStayText() { QCOMPARE(localise("{0} saw {1}", "{1}", 2), "{1} saw 2"); }

    void translationMayReorderArguments()
    {
        setTranslator([](const char*) { return std::string("{1} <- {0}"); });
        QCOMPARE(localise("{0} -> {1}", "a", "b"), "b <- a");
    }

    void brokenTranslationFallsBackToEnglish()
    {
        setTranslator([](const char*) { return std::string("{7"); });
        QCOMPARE(localise("{0} guards", 3), "3 guards");
    }
};

QTEST_APPLESS_MAIN(TextTest)
#include "text_test.moc"
