// Runs a fuzz target once on each file named, and on each file in the folders named, without libFuzzer.
#include "core/base/files.h"

#include <QDir>
#include <QTextStream>

#include <cstdint>

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size);

int main(int argc, char** argv) {
    QFileInfoList files;
    for (const QString& path : QStringList(argv + 1, argv + argc))
        files += QFileInfo(path).isFile() ? QFileInfoList{QFileInfo(path)} : QDir(path).entryInfoList(QDir::Files);
    for (const QFileInfo& file : std::as_const(files)) {
        QTextStream(stdout) << file.filePath() << '\n';
        const QByteArray bytes = vedette::readFile(file.filePath(), file.size());
        LLVMFuzzerTestOneInput(reinterpret_cast<const uint8_t*>(bytes.constData()), static_cast<size_t>(bytes.size()));
    }
    return files.isEmpty() ? 1 : 0;
}
