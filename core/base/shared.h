// A value that copies share until one of them is edited. T may be incomplete wherever it is only copied.
#pragma once

#include <memory>

namespace vedette {

template <class T>
class Shared {
public:
    Shared() = default;
    explicit Shared(T value) : value_(std::make_shared<T>(std::move(value))) {}

    const T& operator*() const {
        static const T untouched{};
        return value_ ? *value_ : untouched;
    }
    const T* operator->() const { return &**this; }

    /// A copy of one's own to change. References taken earlier through `*` or `->` may go on showing the old value.
    T& edit() {
        if (value_.use_count() != 1)
            value_ = std::make_shared<T>(**this);
        return *value_;
    }

    bool isSharedWith(const Shared& other) const { return value_ == other.value_; }

private:
    std::shared_ptr<T> value_;
};

} // namespace vedette
