// Faults of a real disk, for tests on Linux. While one of these lives, the folder misbehaves.
#pragma once

#include <QFile>
#include <QString>

namespace vedette::test {

/// Counts the calls by which SQLite changes files in a folder (writes, syncs, truncations, deletions), and spoils
/// them from a given one on.
class FailingDisk {
public:
    enum class Fault {
        Once,      ///< that call fails
        Full,      ///< that call and every later one finds no space
        Unplugged, ///< they all fail, and so does every read
        Crash,     ///< the process dies in the middle of that call
    };

    FailingDisk(const QString& folder, Fault fault, int goodCalls = 0);
    Q_DISABLE_COPY_MOVE(FailingDisk)
    ~FailingDisk();

    /// Whether the fault was reached.
    bool struck() const { return calls_ > goodCalls_; }
    /// For the calls themselves: the error that one on this file gets, or 0.
    int errorFor(const QByteArray& path, bool isRead);
    bool crashes() const { return fault_ == Fault::Crash; }

private:
    QByteArray folder_;
    Fault fault_;
    int goodCalls_;
    int calls_ = 0;
};

/// No file may grow past this size.
class SizeLimit {
public:
    explicit SizeLimit(qint64 bytes);
    Q_DISABLE_COPY_MOVE(SizeLimit)
    ~SizeLimit();

private:
    quint64 before_ = 0;
};

/// The folder and its files cannot be written. Permissions do not bind root, so root is an ordinary user meanwhile.
class ReadOnlyFolder {
public:
    explicit ReadOnlyFolder(QString folder);
    Q_DISABLE_COPY_MOVE(ReadOnlyFolder)
    ~ReadOnlyFolder();

private:
    void permit(QFile::Permissions extra) const;

    QString folder_;
    bool wasRoot_;
};

} // namespace vedette::test
