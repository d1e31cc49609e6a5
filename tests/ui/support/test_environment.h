#pragma once

#include <QDialog>
#include <QMessageBox>
#include <QObject>
#include <QStringList>
#include <QTemporaryDir>

#include <deque>
#include <functional>

namespace patrol::test {

/// What surrounds the windows of one test: a folder for files, settings and recovery copies, and somebody to answer
/// modal dialogs. Make it before any window.
class TestEnvironment : public QObject {
public:
    using Answer = std::function<void(QDialog&)>;

    /// Without `folder` it has a temporary one of its own.
    explicit TestEnvironment(const QString& folder = {});
    /// The test fails if a dialog that it expected never came.
    ~TestEnvironment() override;
    Q_DISABLE_COPY_MOVE(TestEnvironment)

    QString path(const QString& name = {}) const;
    /// Returns the file's path.
    QString write(const QString& name, const QByteArray& bytes) const;
    QByteArray read(const QString& name) const;
    QStringList recoveryCopies() const;

    /// Each answers one dialog, in turn.
    void expect(Answer answer) { m_answers.push_back(std::move(answer)); }
    void expectFileDialog(const QString& name);
    void expectMessage(QMessageBox::StandardButton button = QMessageBox::Ok);
    const QString& lastMessage() const { return m_lastMessage; }

    /// Otherwise a dialog that nobody expects fails the test.
    void answerOthersWith(Answer answer) { m_fallback = std::move(answer); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void answer(QDialog& dialog);

    QTemporaryDir m_temporary;
    QString m_folder;
    std::deque<Answer> m_answers;
    Answer m_fallback;
    QString m_lastMessage;
};

/// Types the path into a file dialog, and presses Enter.
void enterFileName(QDialog& dialog, const QString& path);

} // namespace patrol::test
