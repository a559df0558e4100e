#include "core/packs/pack.h"

#include "core/base/refusal.h"
#include "core/base/spelling.h"
#include "core/base/tr.h"

namespace vedette {

Value PackOption::read(const QString& typed) const {
    switch (type) {
    case Type::Flag:
        if (const auto flag = yesOrNo(typed))
            return *flag;
        throw Refusal(Tr::tr("%1 should be yes or no, not \"%2\"").arg(id, typed));
    case Type::Number:
        if (const auto number = Number::parse(typed);
            number && number->isWhole() && *number >= least && *number <= most)
            return *number;
        throw Refusal(Tr::tr("%1 should be a whole number from %2 to %3, not \"%4\"")
                          .arg(id, QString::number(least), QString::number(most), typed));
    case Type::Text:
        return typed;
    case Type::Choice:
        break;
    }
    QStringList offered;
    for (const Choice& choice : choices) {
        if (choice.value == Value::fromTyped(typed.trimmed()) || choice.value.toString() == typed)
            return choice.value;
        offered << choice.value.toString();
    }
    for (const Choice& choice : choices) {
        const bool isWords = Value::fromTyped(typed).isText() && !folded(typed).isEmpty();
        if (isWords && (folded(choice.value.toString()) == folded(typed) || folded(choice.label) == folded(typed)))
            return choice.value;
    }
    throw Refusal(Tr::tr("%1 cannot be \"%2\"; the choices are: %3").arg(id, typed, offered.join(", ")));
}

QString PackOption::labelOf(const Value& value) const {
    if (type == Type::Flag)
        return value.isTrue() ? Tr::tr("yes") : Tr::tr("no");
    const auto choice = std::ranges::find(choices, value, &Choice::value);
    return choice == choices.end() ? value.toString() : choice->label;
}

QList<const Pack*> Pack::scope() const {
    QList<const Pack*> packs{this};
    for (qsizetype i = 0; i < packs.size(); ++i) {
        for (const PackPointer& other : packs[i]->requiredPacks) {
            if (!packs.contains(other.get()))
                packs << other.get();
        }
    }
    return packs;
}

} // namespace vedette
