// A number typed without Enter. It is complete as soon as no further digit could make another valid one: 5 on a D12
// is, and 1 is not.
#pragma once

#include <QString>

#include <functional>
#include <optional>

namespace vedette::ui {

class NumberEntry {
public:
    /// Gives the number that a text means, or nothing if it is not a valid one.
    using Reader = std::function<std::optional<int>(const QString& typed)>;

    void start(Reader reader);
    /// Gives the number once it is complete. Refuses a key that leads to none, and starts afresh.
    std::optional<int> press(QChar key);
    /// Enter: the number as it stands, if it is valid.
    std::optional<int> finish();
    void takeBack() { typed_.chop(1); }
    const QString& typed() const { return typed_; }

private:
    bool couldGoOn(const QString& typed) const;

    Reader reader_;
    QString typed_;
};

} // namespace vedette::ui
