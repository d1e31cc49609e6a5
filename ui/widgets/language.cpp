#include "ui/widgets/language.h"

#include "core/base/text.h"

#include <QCoreApplication>
#include <QFile>
#include <QLibraryInfo>
#include <QRegularExpression>
#include <QTranslator>

#include <memory>

namespace patrol::ui {

using namespace Qt::StringLiterals;

namespace {

/// Turns "%n guard(s)" into "1 guard" or "2 guards", so that English needs no catalogue of its own.
class EnglishPlurals : public QTranslator {
public:
    bool isEmpty() const override { return false; }

    QString translate(const char* /*context*/, const char* source, const char* /*comment*/, int count) const override
    {
        if (count < 0)
            return {};
        static const QRegularExpression ending(uR"(\((e?s)\))"_s);
        return QString::fromUtf8(source).replace(ending, count == 1 ? QString() : uR"(\1)"_s);
    }
};

/// Such as "zh_CN". Empty for English.
QString catalogueLanguage(const QLocale& locale)
{
    QLocale wanted = QLocale::c();
    for (const QString& tag : locale.uiLanguages()) {
        // Newer Qts follow "zh-Hant-TW" with a bare "zh", which would mean the other script.
        if (!tag.contains(u'-') && QLocale(tag).language() == wanted.language())
            continue;
        wanted = QLocale(tag);
        if (wanted.language() == QLocale::English)
            break;
        // By script and not by territory: Singapore reads the same Chinese as the mainland, and Taiwan does not.
        QString name = QLocale(wanted.language(), wanted.script()).name();
        if (QFile::exists(u":/translations/editor_%1.qm"_s.arg(name)))
            return name;
    }
    return {};
}

void installTranslator(std::unique_ptr<QTranslator> translator, QObject* owner)
{
    translator->setParent(owner);
    QCoreApplication::installTranslator(translator.release());
}

void installCatalogue(const QString& name, const QString& folder, QObject* owner)
{
    if (auto translator = std::make_unique<QTranslator>(); translator->load(name, folder))
        installTranslator(std::move(translator), owner);
}

} // namespace

void installTranslations(const QLocale& locale)
{
    // A translator uninstalls itself when it is destroyed.
    const QString ownerName = u"translations"_s;
    delete QCoreApplication::instance()->findChild<QObject*>(ownerName);
    auto* owner = new QObject(QCoreApplication::instance());
    owner->setObjectName(ownerName);

    // The last to be installed is asked first.
    installTranslator(std::make_unique<EnglishPlurals>(), owner);
    if (const QString language = catalogueLanguage(locale); !language.isEmpty()) {
        installCatalogue(u"qtbase_"_s + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath), owner);
        installCatalogue(u"core_"_s + language, u":/translations"_s, owner);
        installCatalogue(u"editor_"_s + language, u":/translations"_s, owner);
    }
    setTranslator([](const char* english) { return QCoreApplication::translate("", english).toStdString(); });
}

} // namespace patrol::ui
