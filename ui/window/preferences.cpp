#include "ui/window/preferences.h"

#include "ui/style/theme.h"
#include "ui/widgets/language.h"

#include <QActionGroup>
#include <QApplication>
#include <QFontMetrics>
#include <QMenu>
#include <QSettings>

namespace patrol::ui {

namespace {

using namespace Qt::StringLiterals;

class AppearanceText {
    Q_DECLARE_TR_FUNCTIONS(AppearanceText)
};

QString settingKey(const char* name)
{
    return u"view/"_s + QLatin1StringView(name);
}

void applyThemeNamed(const QString& name)
{
    // Noted before the first theme of ours hides it.
    static const Theme desktop = themeOf(QApplication::palette());
    if (name.isEmpty())
        applyTheme(desktop);
    else
        applyTheme(name == u"dark" ? Theme::Dark : Theme::Light);
}

QString adviceOnLanguage(const QString& language)
{
    if (language == u"zh_CN" && !QFontMetrics(QApplication::font()).inFont(u'中')) {
        return AppearanceText::tr("No installed font has Chinese characters. Install one, such as Noto Sans CJK, "
                                  "before the editor is next started, or choose another language.");
    }
    return AppearanceText::tr("The language changes when the editor is next started.");
}

} // namespace

QAction* makeRememberedToggle(const ActionInfo& info, bool byDefault, QObject* parent,
                              const std::function<void(bool)>& apply)
{
    const QString key = settingKey(info.name);
    const bool remembered = QSettings().value(key, byDefault).toBool();
    apply(remembered);
    return makeToggle(info, remembered, parent, [key, apply](bool checked) {
        QSettings().setValue(key, checked);
        apply(checked);
    });
}

QAction* makeRememberedChoice(const ActionInfo& info, const std::vector<MenuChoice>& choices, const QString& byDefault,
                              QObject* parent, const std::function<void(const QString&)>& apply)
{
    QAction* opener = makeAction(info, parent);
    auto* menu = new QMenu;
    QObject::connect(parent, &QObject::destroyed, menu, [menu] { delete menu; });
    opener->setMenu(menu);
    auto* group = new QActionGroup(menu);
    for (const MenuChoice& choice : choices) {
        QAction* action =
            makeAction({"choice", choice.text, info.help}, menu, [key = settingKey(info.name), choice, apply] {
                QSettings().setValue(key, choice.value);
                apply(choice.value);
            });
        action->setObjectName(u"%1-%2"_s.arg(QLatin1StringView(info.name), choice.value));
        action->setCheckable(true);
        action->setChecked(choice.value == rememberedChoice(info.name, byDefault));
        menu->addAction(group->addAction(action));
    }
    return opener;
}

QString rememberedChoice(const char* name, const QString& byDefault)
{
    return QSettings().value(settingKey(name), byDefault).toString();
}

void applyAppearance()
{
    applyThemeNamed(rememberedChoice("theme"));
    const QString language = rememberedChoice("language");
    installTranslations(language.isEmpty() ? QLocale::system() : QLocale(language));
}

QList<QAction*> makeAppearanceActions(QObject* parent, const std::function<void(const QString&)>& say)
{
    const MenuChoice desktop{AppearanceText::tr("As the &Desktop"), {}};
    return {
        makeRememberedChoice(
            {"theme", AppearanceText::tr("T&heme"), AppearanceText::tr("Choose a light or a dark look.")},
            {desktop, {AppearanceText::tr("&Light"), u"light"_s}, {AppearanceText::tr("Dar&k"), u"dark"_s}}, {}, parent,
            applyThemeNamed),
        makeRememberedChoice({"language", AppearanceText::tr("&Language"),
                              AppearanceText::tr("Choose the language, from the next start.")},
                             {desktop, {u"English"_s, u"en"_s}, {u"简体中文 (Chinese)"_s, u"zh_CN"_s}}, {}, parent,
                             [say](const QString& language) { say(adviceOnLanguage(language)); }),
    };
}

} // namespace patrol::ui
