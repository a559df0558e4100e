#include "core/base/settings_file.h"

#include <QCoreApplication>
#include <QFileDevice>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSettings>

namespace vedette {
namespace {

// A file that is damaged reads as no settings at all.
bool readSettingsFile(QIODevice& device, QSettings::SettingsMap& settings) {
    constexpr qint64 mostBytes = qint64{4} * 1024 * 1024;
    const QJsonObject json = QJsonDocument::fromJson(device.read(mostBytes)).object();
    for (auto item = json.begin(); item != json.end(); ++item) {
        const QJsonValue value = item.value();
        settings.insert(item.key(), value.isObject() ? QByteArray::fromBase64(value["bytes"].toString().toLatin1())
                                                     : value.toVariant());
    }
    return true;
}

bool writeSettingsFile(QIODevice& device, const QSettings::SettingsMap& settings) {
    QJsonObject json;
    for (const auto& [key, value] : settings.asKeyValueRange()) {
        if (value.typeId() == QMetaType::QByteArray)
            json.insert(key, QJsonObject{{"bytes", QString::fromLatin1(value.toByteArray().toBase64())}});
        else
            json.insert(key, QJsonValue::fromVariant(value));
    }
    const QByteArray bytes = QJsonDocument(json).toJson();
    auto* file = qobject_cast<QFileDevice*>(&device);
    return device.write(bytes) == bytes.size() && (!file || file->flush());
}

} // namespace

void useSettingsFile() {
    static const QSettings::Format format = QSettings::registerFormat("json", readSettingsFile, writeSettingsFile);
    QCoreApplication::setOrganizationName("vedette");
    QCoreApplication::setApplicationName("vedette");
    QSettings::setDefaultFormat(format);
}

} // namespace vedette
