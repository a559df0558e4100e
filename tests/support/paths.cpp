#include "tests/support/paths.h"

namespace vedette::test {

QString sourcePath(const QString& path) {
    return QStringLiteral(VEDETTE_SOURCE_DIR "/") + path;
}

QString fixturePath(const QString& path) {
    return sourcePath("tests/fixtures/" + path);
}

} // namespace vedette::test
