#include "core/base/files.h"

#include "core/base/refusal.h"
#include "core/base/tr.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QLocale>
#include <QSaveFile>
#include <QStandardPaths>
#include <QStringDecoder>

namespace vedette {
namespace {

// Qt 6.4 has no decoder for it everywhere. It is Latin-1 but for these 32 bytes.
QString fromWindows1252(const QByteArray& bytes) {
    constexpr QStringView high = u"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";
    QString text = QString::fromLatin1(bytes);
    for (QChar& letter : text) {
        if (letter.unicode() >= 0x80 && letter.unicode() < 0xa0)
            letter = high[letter.unicode() - 0x80];
    }
    return text;
}

} // namespace

QByteArray readFile(const QString& path, qint64 limit) {
    const auto refusal = [&](const QString& cause) { return Refusal(Tr::tr("cannot read %1: %2").arg(path, cause)); };
    if (QFileInfo(path).isDir())
        throw refusal(Tr::tr("it is a folder"));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw refusal(file.errorString());
    const QByteArray bytes = file.size() > limit ? QByteArray() : file.read(limit + 1);
    if (file.size() > limit || bytes.size() > limit) {
        throw refusal(Tr::tr("it is larger than the limit of %1")
                          .arg(QLocale::c().formattedDataSize(limit, 0, QLocale::DataSizeTraditionalFormat)));
    }
    if (file.error() != QFileDevice::NoError)
        throw refusal(file.errorString());
    return bytes;
}

void writeFile(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    // On a full disk commit() alone can report success and leave an empty file (QTBUG-132332).
    if (!(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() && file.commit()))
        throw Refusal(Tr::tr("cannot write %1: %2").arg(path, file.errorString()));
}

QString decodeText(const QByteArray& bytes) {
    const auto marked = QStringConverter::encodingForData(bytes);
    QStringDecoder decoder(marked.value_or(QStringConverter::Utf8), QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    if (decoder.hasError() && !marked)
        text = fromWindows1252(bytes);
    return text.replace("\r\n", "\n").replace(u'\r', u'\n');
}

QString dataFolder(const QString& name) {
    const QString path = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/vedette/" + name;
    QDir().mkpath(path);
    return path;
}

} // namespace vedette
