// Edits that the player has not saved. They are kept from one run to the next, so that closing the editor loses
// nothing, even while a pack has faults.
#pragma once

#include <QStringList>

#include <optional>

namespace vedette {

QStringList unsavedPackIds();
std::optional<QString> unsavedPackText(const QString& id);
void keepUnsavedPack(const QString& id, const QString& text);
void forgetUnsavedPack(const QString& id);

} // namespace vedette
