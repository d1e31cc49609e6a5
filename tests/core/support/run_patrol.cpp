#include "tests/core/support/run_patrol.h"

#include "tests/core/support/paths.h"

#include <QJsonDocument>
#include <QProcess>

namespace patrol::test {

QJsonObject ProgramRun::json() const
{
    return QJsonDocument::fromJson(output.toUtf8()).object();
}

ProgramRun runProgram(const QString& program, const QStringList& arguments, const QString& folder)
{
    constexpr int patienceMilliseconds = 300'000;
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start(program, arguments);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(patienceMilliseconds) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

ProgramRun runPatrol(const QStringList& arguments, const QString& folder)
{
    return runProgram(QString::fromStdU16String(programPath("patrol").u16string()), arguments, folder);
}

QString sourceFile(const char* relative)
{
    return QString::fromStdU16String(sourcePath(relative).u16string());
}

} // namespace patrol::test
