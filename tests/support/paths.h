// Where a test finds the project's files.
#pragma once

#include <QString>

namespace vedette::test {

/// A path from the project's root, such as "docs/packs.md".
QString sourcePath(const QString& path);
/// A path under tests/fixtures/.
QString fixturePath(const QString& path);

} // namespace vedette::test
