#pragma once

#include <QJsonObject>
#include <QString>
#include <QStringList>

namespace patrol::test {

struct ProgramRun {
    int status = -1; ///< -1 if it crashed, hung or did not start.
    QString output;
    QString errors;

    /// The output, as Qt's own parser reads it. Empty unless it is one JSON object.
    QJsonObject json() const;
};

ProgramRun runProgram(const QString& program, const QStringList& arguments, const QString& folder = {});

/// Runs the built `patrol`. A suite in tests/core/cli has it built first.
ProgramRun runPatrol(const QStringList& arguments, const QString& folder = {});

/// sourcePath(), ready to be an argument.
QString sourceFile(const char* relative);

} // namespace patrol::test
