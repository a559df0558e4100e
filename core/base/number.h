// An exact fraction of 64-bit integers, always in lowest terms. Overflow and division by zero are refused.
#pragma once

#include <QString>

#include <compare>
#include <optional>

namespace vedette {

class Number {
public:
    constexpr Number() = default;
    Number(qint64 whole);
    Number(qint64 numerator, qint64 denominator);

    /// Reads "7", "-3/2" or "1.5".
    static std::optional<Number> parse(QStringView text);

    qint64 numerator() const { return numerator_; }
    qint64 denominator() const { return denominator_; }
    bool isWhole() const { return denominator_ == 1; }
    qint64 floor() const;
    qint64 ceil() const;
    /// Halves go up.
    qint64 round() const;
    /// The floor, refused if it is beyond an int.
    int toInt() const;
    double toDouble() const { return static_cast<double>(numerator_) / static_cast<double>(denominator_); }
    /// "7" or "7/2".
    QString toString() const;
    /// "+2", "-1" or "+0".
    QString toSignedString() const;

    Number operator-() const;
    friend Number operator+(Number a, Number b);
    friend Number operator-(Number a, Number b);
    friend Number operator*(Number a, Number b);
    friend Number operator/(Number a, Number b);
    friend bool operator==(Number a, Number b) = default;
    friend std::strong_ordering operator<=>(Number a, Number b);

    QString stored() const { return toString(); }
    static Number fromStored(const QString& stored);

private:
    qint64 numerator_ = 0;
    qint64 denominator_ = 1;
};

} // namespace vedette
