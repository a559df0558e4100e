#include "tests/support/command_line.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QProcess>

#include <stdexcept>

namespace vedette::test {

QJsonObject Printed::json() const {
    return QJsonDocument::fromJson(out.toUtf8()).object();
}

QString CommandLine::program() {
    return QCoreApplication::applicationDirPath() + "/vedette-cli";
}

Printed CommandLine::run(const QStringList& words, const QByteArray& input) const {
    constexpr int patience = 120'000;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"})
        environment.remove(name);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder_.path());
    process.start(program(), words);
    process.write(input);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(patience) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

QJsonObject CommandLine::json(const QStringList& words) const {
    const Printed printed = run(QStringList{"--json"} + words);
    if (printed.status != 0)
        throw std::runtime_error((words.join(' ') + ": " + printed.error).toStdString());
    return printed.json();
}

} // namespace vedette::test
