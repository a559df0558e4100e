#include "ui/shell/number_entry.h"

#include "core/base/refusal.h"
#include "core/base/tr.h"

namespace vedette::ui {

void NumberEntry::start(Reader reader) {
    reader_ = std::move(reader);
    typed_.clear();
}

// Two digits ahead finds the faces of a die such as d{100,200}.
bool NumberEntry::couldGoOn(const QString& typed) const {
    for (int more = 0; more < 100; ++more) {
        const QString two = QString::number(more).rightJustified(2, u'0');
        if (reader_(typed + two) || reader_(typed + two.left(1)))
            return true;
    }
    return false;
}

std::optional<int> NumberEntry::press(QChar key) {
    typed_ += key;
    if (couldGoOn(typed_))
        return std::nullopt;
    const QString whole = typed_;
    if (const auto number = finish())
        return number;
    throw Refusal(Tr::tr("%1 is not a possible answer").arg(whole));
}

std::optional<int> NumberEntry::finish() {
    return reader_(std::exchange(typed_, {}));
}

} // namespace vedette::ui
