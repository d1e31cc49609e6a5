#include "core/base/text.h"
#include "tests/ui/support/editor_driver.h"
#include "tests/ui/support/test_environment.h"
#include "ui/style/actions.h"
#include "ui/widgets/language.h"

#include <QDir>
#include <QLibraryInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTabBar>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

#include <filesystem>
#include <vector>

using namespace patrol;
using namespace patrol::ui;
using namespace Qt::StringLiterals;

namespace {

struct CatalogueEntry {
    QString source;
    /// One, or one for each plural form.
    QStringList translations;
    bool isFinished = true;
};

std::vector<CatalogueEntry> readCatalogue(const QByteArray& ts)
{
    std::vector<CatalogueEntry> entries;
    bool isPlural = false;
    for (QXmlStreamReader xml(ts); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"message")
            isPlural = xml.attributes().hasAttribute("numerus"_L1);
        else if (xml.name() == u"source")
            entries.push_back({xml.readElementText(), {}});
        else if (xml.name() == u"translation" && xml.attributes().hasAttribute("type"_L1))
            entries.back().isFinished = false;
        else if (xml.name() == (isPlural ? "numerusform"_L1 : "translation"_L1))
            entries.back().translations << xml.readElementText();
    }
    return entries;
}

/// What a translation must keep: placeholders, file patterns, and having a mnemonic.
QStringList fixedPartsOf(const QString& text)
{
    static const QRegularExpression part(uR"(%L?(\d+|n)|\{[^}]*\}|\*[.\w]*|;;|&)"_s);
    QStringList parts;
    for (const QRegularExpressionMatch& match : part.globalMatch(text))
        parts << match.captured();
    parts.sort();
    return parts;
}

QStringList faultsOf(const std::vector<CatalogueEntry>& entries)
{
    QStringList faults;
    for (const CatalogueEntry& entry : entries) {
        if (!entry.isFinished || entry.translations.contains(QString()))
            faults << u"Not translated: "_s + entry.source;
        for (const QString& translation : entry.translations) {
            if (!translation.isEmpty() && fixedPartsOf(translation) != fixedPartsOf(entry.source))
                faults << u"Placeholders differ: "_s + entry.source;
        }
    }
    return faults;
}

/// Copies what packaging/update-translations reads, so that it can run without changing the source.
void copyTranslatableSource(const QTemporaryDir& copy)
{
    namespace fs = std::filesystem;
    const fs::path from = QDir(qEnvironmentVariable("PATROL_SOURCE_DIR")).filesystemAbsolutePath();
    const fs::path to = QDir(copy.path()).filesystemAbsolutePath();
    for (const char* folder : {"app/editor", "core", "packaging", "resources/translations", "ui"}) {
        fs::create_directories(to / folder);
        fs::copy(from / folder, to / folder, fs::copy_options::recursive);
    }
}

QByteArray asTs(const QString& catalogue)
{
    QProcess lconvert;
    lconvert.start(QLibraryInfo::path(QLibraryInfo::BinariesPath) + u"/lconvert"_s, {u"-of"_s, u"ts"_s, catalogue});
    lconvert.waitForFinished();
    return lconvert.readAllStandardOutput();
}

template <typename Child>
QStringList textsIn(const QWidget& window)
{
    QStringList texts;
    for (const QObject* object : window.findChildren<Child*>()) {
        for (const char* property : {"text", "title", "toolTip", "statusTip", "accessibleName", "placeholderText"})
            texts << object->property(property).toString();
        if (const auto* bar = qobject_cast<const QTabBar*>(object)) {
            for (int tab = 0; tab < bar->count(); ++tab)
                texts << bar->tabText(tab);
        }
    }
    texts.removeDuplicates();
    return texts;
}

} // namespace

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

    void everyCatalogueIsComplete()
    {
        if (QStandardPaths::findExecutable(u"xgettext"_s).isEmpty())
            QSKIP("gettext is not installed.");
        const QTemporaryDir copy;
        copyTranslatableSource(copy);
        QCOMPARE(QProcess::execute(u"sh"_s, {copy.filePath(u"packaging/update-translations"_s)}), 0);

        const QDir folder(copy.filePath(u"resources/translations"_s));
        const QStringList catalogues = folder.entryList({u"*.ts"_s, u"*.po"_s});
        QVERIFY(catalogues.size() >= 2);
        QStringList faults;
        for (const QString& name : catalogues) {
            const std::vector<CatalogueEntry> entries = readCatalogue(asTs(folder.filePath(name)));
            QVERIFY2(!entries.empty(), qPrintable(name));
            for (const QString& fault : faultsOf(entries))
                faults << u"%1: %2"_s.arg(name, fault);
        }
        QVERIFY2(faults.isEmpty(), qUtf8Printable(faults.join(u'\n')));
    }

    // This finds text that is not marked, and text that lupdate files under another context than the one that is asked.
    void nothingInTheChineseWindowStaysEnglish()
    {
        installTranslations(QLocale("zh_CN"));
        const test::TestEnvironment environment;
        test::Editor editor(R"("routes": [{"name": "甲", "points": [[0, 0], [5, 0]]}],
                               "guards": [{"name": "乙", "route": "甲"}], "player": {"position": [0, 5]})");
        editor.key(Qt::CTRL | Qt::Key_A);
        editor.key(Qt::CTRL | Qt::Key_B);

        const QRegularExpression chinese(uR"(\p{Han})"_s);
        const QRegularExpression english(u"[A-Z][a-z]{2}|[a-z]{2} [a-z]{2}"_s);
        QStringList texts = textsIn<QObject>(editor.window());
        QVERIFY(texts.filter(chinese).size() > 300);
        texts.removeIf([&](const QString& text) { return text.contains(chinese) || text == u"English"; });
        QVERIFY2(texts.filter(english).isEmpty(), qUtf8Printable(texts.filter(english).join(u'\n')));
    }

    void mnemonicsStayInTheMenus()
    {
        QCOMPARE(withoutMnemonic(u"Save &As…"_s), u"Save As…"_s);
        QCOMPARE(withoutMnemonic(u"另存为(&A)…"_s), u"另存为…"_s);
        QCOMPARE(withoutMnemonic(menuText(u"R&D (&x)"_s)), u"R&D (&x)"_s);

        installTranslations(QLocale("zh_CN"));
        const test::TestEnvironment environment;
        test::Editor editor;
        QCOMPARE(editor.action(u"play"_s).text(), u"播放(&P)"_s);
        QCOMPARE(textsIn<QWidget>(editor.window()).filter(QRegularExpression(uR"(\([A-Z]\))"_s)), QStringList());
    }
};

QTEST_MAIN(LanguageTest)
#include "language_test.moc"
