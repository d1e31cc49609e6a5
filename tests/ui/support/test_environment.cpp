#include "tests/ui/support/test_environment.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDir>
#include <QFile>
#include <QLineEdit>
#include <QListView>
#include <QSettings>
#include <QStandardPaths>
#include <QTest>
#include <QTimer>

namespace patrol::test {

TestEnvironment::TestEnvironment(const QString& folder) : m_folder(folder.isEmpty() ? m_temporary.path() : folder)
{
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QApplication::setOrganizationName("patrol-editor-tests");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    for (const QSettings::Format format : {QSettings::IniFormat, QSettings::NativeFormat})
        QSettings::setPath(format, QSettings::UserScope, path("settings"));
    qputenv("XDG_DATA_HOME", QFile::encodeName(path("data")));
    QSettings().setValue("files/lastFolder", m_folder);
    qApp->installEventFilter(this);
}

TestEnvironment::~TestEnvironment()
{
    if (!m_answers.empty() && !QTest::currentTestFailed())
        QTest::qFail("An expected dialog never came", __FILE__, __LINE__);
}

QString TestEnvironment::path(const QString& name) const
{
    return QDir(m_folder).filePath(name);
}

QString TestEnvironment::write(const QString& name, const QByteArray& bytes) const
{
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        QTest::qFail(qPrintable(file.errorString()), __FILE__, __LINE__);
    return file.fileName();
}

QByteArray TestEnvironment::read(const QString& name) const
{
    QFile file(path(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QStringList TestEnvironment::recoveryCopies() const
{
    const QDir data(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation));
    return QDir(data.filePath("recovery")).entryList({"*.patrol.json"});
}

void TestEnvironment::expectFileDialog(const QString& name)
{
    expect([file = path(name)](QDialog& dialog) { enterFileName(dialog, file); });
}

void TestEnvironment::expectMessage(QMessageBox::StandardButton button)
{
    expect([this, button](QDialog& dialog) {
        auto* box = qobject_cast<QMessageBox*>(&dialog);
        QVERIFY(box && box->button(button));
        m_lastMessage = box->text();
        QTest::mouseClick(box->button(button), Qt::LeftButton);
    });
}

bool TestEnvironment::eventFilter(QObject* watched, QEvent* event)
{
    auto* dialog = event->type() == QEvent::Show ? qobject_cast<QDialog*>(watched) : nullptr;
    if (dialog && dialog->isModal() && !event->spontaneous())
        QTimer::singleShot(0, dialog, [this, dialog] { answer(*dialog); });
    return false;
}

void TestEnvironment::answer(QDialog& dialog)
{
    Answer next = m_fallback;
    if (!m_answers.empty()) {
        next = std::move(m_answers.front());
        m_answers.pop_front();
    }
    if (next) {
        next(dialog);
    } else {
        const auto* box = qobject_cast<QMessageBox*>(&dialog);
        QTest::qFail(qPrintable("Nobody expected: " + (box ? box->text() : dialog.windowTitle())), __FILE__, __LINE__);
    }
    // A dialog that is left open would hang the test.
    if (dialog.isVisible())
        dialog.reject();
}

void enterFileName(QDialog& dialog, const QString& path)
{
    auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
    QVERIFY2(name, qPrintable(dialog.windowTitle()));
    // A file that is highlighted in the list would win over the name.
    dialog.findChild<QListView*>("listView")->clearSelection();
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
}

} // namespace patrol::test
