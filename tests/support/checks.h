// What every test includes: GoogleTest, readable failures for our types, and matchers for text and refusals.
#pragma once

#include "core/base/refusal.h"
#include "core/base/value.h"

#include <QString>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <functional>
#include <ostream>

inline void PrintTo(const QString& text, std::ostream* out) {
    *out << '"' << text.toStdString() << '"';
}

namespace vedette {

inline void PrintTo(const Number& number, std::ostream* out) {
    *out << number.toString().toStdString();
}

inline void PrintTo(const Value& value, std::ostream* out) {
    *out << value.toString().toStdString();
}

namespace test {

/// Matches a QString that holds the words.
MATCHER_P(Says, words, "") {
    return arg.contains(QString(words));
}

/// The message with which the work is refused; empty if it is done.
inline QString refusalOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const Refusal& refusal) {
        return refusal.message();
    }
    return {};
}

} // namespace test
} // namespace vedette
