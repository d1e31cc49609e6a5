#include "ui/exchange/file_filters.h"

#include "core/base/text.h"
#include "ui/document/conversions.h"

#include <QCoreApplication>
#include <QStringList>

namespace patrol::ui {

namespace {

QStringList patternsOf(const FormatRow::Extensions& extensions)
{
    QStringList patterns;
    for (const std::string_view extension : extensions)
        patterns.append(u'*' + toQString(std::string(extension)));
    return patterns;
}

QString fileFilter(const QString& name, const QStringList& patterns)
{
    return QStringLiteral("%1 (%2)").arg(name, patterns.join(u' '));
}

} // namespace

QString saveFilterOf(FileFormat format)
{
    const FormatRow& row = formatRow(format);
    return fileFilter(toQString(localise(row.name)), patternsOf({row.extensions.front()}));
}

QString openFilterOf(const QString& title, const std::vector<FileFormat>& formats)
{
    QStringList all;
    QStringList filters;
    for (const FileFormat format : formats) {
        const FormatRow& row = formatRow(format);
        const QStringList patterns = patternsOf(row.extensions) + patternsOf(row.sharedExtensions);
        filters.append(fileFilter(toQString(localise(row.name)), patterns));
        all += patterns;
    }
    all.removeDuplicates();
    filters.prepend(fileFilter(title, all));
    filters.append(
        fileFilter(QCoreApplication::translate("patrol::ui::ExchangeActions", "All files"), {QStringLiteral("*")}));
    return filters.join(QStringLiteral(";;"));
}

} // namespace patrol::ui
