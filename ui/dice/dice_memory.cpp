#include "ui/dice/dice_memory.h"

#include "core/base/refusal.h"
#include "core/base/tr.h"

#include <QSettings>

namespace vedette::ui {
namespace {

bool dropRoll(QStringList& rolls, const QString& text) {
    return rolls.removeIf(
               [&](const QString& roll) { return roll.compare(text.simplified(), Qt::CaseInsensitive) == 0; }) > 0;
}

} // namespace

QStringList recentRolls() {
    return QSettings().value("dice/recent").toStringList().mid(0, mostRecentRolls);
}

void rememberRoll(const QString& text) {
    const QStringList before = recentRolls();
    QStringList rolls = before;
    dropRoll(rolls, text);
    rolls.prepend(text.simplified());
    if (rolls != before)
        QSettings().setValue("dice/recent", rolls.mid(0, mostRecentRolls));
}

QStringList favouriteRolls() {
    return QSettings()
        .value("dice/favourites", QStringList{"D6", "2D6", "D10", "D20"})
        .toStringList()
        .mid(0, mostFavouriteRolls);
}

bool isFavouriteRoll(const QString& text) {
    return favouriteRolls().contains(text.simplified(), Qt::CaseInsensitive);
}

void toggleFavouriteRoll(const QString& text) {
    QStringList rolls = favouriteRolls();
    if (!dropRoll(rolls, text))
        rolls.append(text.simplified());
    if (rolls.size() > mostFavouriteRolls)
        throw Refusal(
            Tr::tr("the limit is %1 favourite rolls; take the star off another first").arg(mostFavouriteRolls));
    QSettings().setValue("dice/favourites", rolls);
}

} // namespace vedette::ui
