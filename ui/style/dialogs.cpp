#include "ui/style/dialogs.h"

#include "core/base/diagnostic.h"
#include "ui/document/conversions.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>

namespace patrol::ui {

namespace {

constexpr const char* lastFolderKey = "files/lastFolder";

QDir lastFolder()
{
    return QSettings().value(lastFolderKey, QDir::currentPath()).toString();
}

QString chosenFile(QFileDialog& dialog)
{
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString file = dialog.selectedFiles().value(0);
    if (const QFileInfo folder(QFileInfo(file).absolutePath()); folder.isWritable() || QFileInfo::exists(file))
        QSettings().setValue(lastFolderKey, folder.filePath());
    return file;
}

} // namespace

QString askFileToOpen(QWidget* parent, const QString& title, const QString& filter)
{
    QFileDialog dialog(parent, title, lastFolder().path(), filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return chosenFile(dialog);
}

QString askFileToSave(QWidget* parent, const QString& title, const QString& filter, const QString& stem,
                      const QString& suffix)
{
    const QFileInfo suggestion(lastFolder().filePath(stem + u'.' + suffix));
    QFileDialog dialog(parent, title, suggestion.absolutePath(), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(suggestion.fileName());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&dialog](const QString& chosen) {
        dialog.setDefaultSuffix(chosen.section(QStringLiteral("*."), 1, 1).section(u')', 0, 0).trimmed());
    });
    return chosenFile(dialog);
}

void showPlainMessage(QWidget* parent, const QString& text, const QString& details)
{
    QMessageBox box(QMessageBox::Warning, {}, text, QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.setDetailedText(details);
    box.exec();
}

void showError(QWidget* parent, const QString& summary, const QString& cause)
{
    showPlainMessage(parent, summary + QStringLiteral("\n\n") + cause);
}

bool reportingErrors(QWidget* parent, const QString& summary, const std::function<void()>& work)
{
    try {
        work();
        return true;
    } catch (const FileError& error) {
        showError(parent, summary, toQString(error.what()));
        return false;
    }
}

} // namespace patrol::ui
