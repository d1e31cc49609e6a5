#include "ui/style/actions.h"

#include "ui/style/icons.h"

#include <QFile>
#include <QRegularExpression>

namespace patrol::ui {

using namespace Qt::StringLiterals;

QAction* makeAction(const ActionInfo& info, QObject* parent)
{
    auto* action = new QAction(parent);
    setActionText(*action, info.text);
    action->setObjectName(QLatin1StringView(info.name));
    action->setShortcuts(info.shortcuts);
    action->setStatusTip(info.help);

    const QString keys = action->shortcut().toString(QKeySequence::NativeText);
    action->setToolTip(u"<b>%1</b>&nbsp; %2<br>%3"_s.arg(action->iconText().toHtmlEscaped(), keys.toHtmlEscaped(),
                                                         info.help.toHtmlEscaped()));

    const QLatin1StringView icon(info.icon ? info.icon : info.name);
    if (QFile::exists(u":/icons/%1.svg"_s.arg(icon)))
        action->setIcon(themedIcon(icon));
    return action;
}

QAction* makeSeparator(QObject* parent)
{
    auto* separator = new QAction(parent);
    separator->setSeparator(true);
    return separator;
}

void setActionText(QAction& action, const QString& text)
{
    action.setText(text);
    action.setIconText(withoutMnemonic(text));
}

QString withoutMnemonic(QString text)
{
    static const QRegularExpression mnemonic(uR"(\(&\w\)|&(.))"_s);
    return text.replace(mnemonic, uR"(\1)"_s);
}

QString menuText(QString text)
{
    return text.replace(u'&', u"&&"_s);
}

} // namespace patrol::ui
