#include "tests/support/failing_disk.h"

#include <QDir>

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <stdexcept>

namespace vedette::test {
namespace {

// Each thread has its own, so that a view's background work is left alone.
thread_local FailingDisk* failingDisk = nullptr;

bool isSpoilt(const QByteArray& path, bool isRead) {
    const int error = failingDisk->errorFor(path, isRead);
    if (error != 0)
        errno = error;
    return error != 0;
}

bool isSpoilt(int file, bool isRead = false) {
    if (!failingDisk)
        return false;
    std::array<char, 4096> path{};
    const QByteArray link = "/proc/self/fd/" + QByteArray::number(file);
    return readlink(link.constData(), path.data(), path.size() - 1) > 0 && isSpoilt(QByteArray(path.data()), isRead);
}

int failOrDie() {
    if (failingDisk->crashes())
        raise(SIGKILL);
    return -1;
}

} // namespace

// The test program's own definitions of these calls come before the C library's.
[[gnu::visibility("default")]] ssize_t diskWrite(int, const void*, size_t, off64_t) __asm__("pwrite64");
[[gnu::visibility("default")]] ssize_t diskRead(int, void*, size_t, off64_t) __asm__("pread64");
[[gnu::visibility("default")]] int diskSyncData(int) __asm__("fdatasync");
[[gnu::visibility("default")]] int diskSync(int) __asm__("fsync");
[[gnu::visibility("default")]] int diskTruncate(int, off64_t) __asm__("ftruncate64");
[[gnu::visibility("default")]] int diskDelete(const char*) __asm__("unlink");

ssize_t diskWrite(int file, const void* bytes, size_t count, off64_t offset) {
    if (!isSpoilt(file))
        return syscall(SYS_pwrite64, file, bytes, count, offset);
    if (failingDisk->crashes())
        syscall(SYS_pwrite64, file, bytes, count / 2, offset);
    return failOrDie();
}

ssize_t diskRead(int file, void* bytes, size_t count, off64_t offset) {
    return isSpoilt(file, true) ? -1 : syscall(SYS_pread64, file, bytes, count, offset);
}

// No test cuts the power, so under a failing disk a sync need not wait for the real one.
int diskSyncData(int file) {
    return isSpoilt(file) ? failOrDie() : failingDisk ? 0 : static_cast<int>(syscall(SYS_fdatasync, file));
}

int diskSync(int file) {
    return isSpoilt(file) ? failOrDie() : failingDisk ? 0 : static_cast<int>(syscall(SYS_fsync, file));
}

int diskTruncate(int file, off64_t size) {
    return isSpoilt(file) ? failOrDie() : static_cast<int>(syscall(SYS_ftruncate, file, size));
}

int diskDelete(const char* path) {
    return failingDisk && isSpoilt(QByteArray(path), false)
               ? failOrDie()
               : static_cast<int>(syscall(SYS_unlinkat, AT_FDCWD, path, 0));
}

FailingDisk::FailingDisk(const QString& folder, Fault fault, int goodCalls)
    : folder_(QFile::encodeName(QDir(folder).canonicalPath())), fault_(fault), goodCalls_(goodCalls) {
    failingDisk = this;
}

FailingDisk::~FailingDisk() {
    failingDisk = nullptr;
}

int FailingDisk::errorFor(const QByteArray& path, bool isRead) {
    if (!path.startsWith(folder_) || path.contains(".lock"))
        return 0;
    if (isRead)
        return fault_ == Fault::Unplugged && (struck() || goodCalls_ == 0) ? EIO : 0;
    ++calls_;
    if (!struck() || (fault_ == Fault::Once && calls_ > goodCalls_ + 1))
        return 0;
    return fault_ == Fault::Full ? ENOSPC : EIO;
}

SizeLimit::SizeLimit(qint64 bytes) {
    std::signal(SIGXFSZ, SIG_IGN);
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    before_ = std::exchange(limit.rlim_cur, static_cast<rlim_t>(bytes));
    setrlimit(RLIMIT_FSIZE, &limit);
}

SizeLimit::~SizeLimit() {
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = before_;
    setrlimit(RLIMIT_FSIZE, &limit);
}

ReadOnlyFolder::ReadOnlyFolder(QString folder) : folder_(std::move(folder)), wasRoot_(geteuid() == 0) {
    permit({});
    constexpr uid_t nobody = 65534;
    if (wasRoot_ && setresuid(nobody, nobody, 0) != 0)
        throw std::runtime_error("root cannot act as an ordinary user here");
}

ReadOnlyFolder::~ReadOnlyFolder() {
    if (wasRoot_ && setresuid(0, 0, 0) != 0)
        std::abort();
    permit(QFile::WriteOwner);
}

void ReadOnlyFolder::permit(QFile::Permissions extra) const {
    const QFile::Permissions reading = QFile::ReadOwner | QFile::ReadGroup | QFile::ReadOther | extra;
    for (const QFileInfo& file : QDir(folder_).entryInfoList(QDir::Files))
        QFile::setPermissions(file.filePath(), reading);
    QFile::setPermissions(folder_, reading | QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther);
}

} // namespace vedette::test
