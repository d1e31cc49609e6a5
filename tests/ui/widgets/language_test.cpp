#include "core/base/text.h"
#include "ui/widgets/language.h"

#include <QTest>

using namespace patrol;
using namespace patrol::ui;

class LanguageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void englishHasPlurals()
    {
        installTranslations(QLocale(QLocale::English));
        QCOMPARE(tr("%n guard(s) in %n box(es)", nullptr, 1), "1 guard in 1 box");
        QCOMPARE(tr("%n guard(s) in %n box(es)", nullptr, 0), "0 guards in 0 boxes");
        QCOMPARE(tr("Time (s)"), "Time (s)");
    }

    void simplifiedChineseReachesTheEditorAndTheCore()
    {
        const auto unit = [] { return QString::fromStdString(localise("units")); };
        const auto title = [] { return QCoreApplication::translate("patrol::ui::Inspector", "Inspector"); };
        installTranslations(QLocale("zh_SG"));
        QCOMPARE(unit(), "单位");
        QCOMPARE(title(), "检查器");
        for (const char* other : {"zh_TW", "de_DE", "en_GB"}) {
            installTranslations(QLocale(other));
            QCOMPARE(unit(), "units");
            QCOMPARE(title(), "Inspector");
        }
    }
};

QTEST_GUILESS_MAIN(LanguageTest)
#include "language_test.moc"
