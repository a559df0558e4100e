// Reading and writing whole files. Each refusal names the file and the cause.
#pragma once

#include <QByteArray>
#include <QString>

namespace vedette {

/// Refuses a file of more than `limit` bytes without reading the rest.
QByteArray readFile(const QString& path, qint64 limit);

/// Puts all the bytes in place, or leaves an older file of that name whole.
void writeFile(const QString& path, const QByteArray& bytes);

/// Text as editors and spreadsheets save it: UTF-8, UTF-16 or UTF-32 by its mark, or else Windows-1252.
/// Every kind of line end becomes "\n".
QString decodeText(const QByteArray& bytes);

/// A folder of that name in the user's data folder, such as "packs". It is made if it is missing.
QString dataFolder(const QString& name);

} // namespace vedette
