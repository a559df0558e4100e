// Runs the real vedette-cli in a folder of its own.
#pragma once

#include <QJsonObject>
#include <QStringList>
#include <QTemporaryDir>

namespace vedette::test {

struct Printed {
    int status = -1; ///< -1 if it crashed, or never ended
    QString out;
    QString error;

    QJsonObject json() const;
};

class CommandLine {
public:
    static QString program();

    Printed run(const QStringList& words, const QByteArray& input = {}) const;
    /// With --json. Throws unless it is done.
    QJsonObject json(const QStringList& words) const;
    QString path(const QString& name) const { return folder_.filePath(name); }

private:
    QTemporaryDir folder_;
};

} // namespace vedette::test
