#include "core/base/number.h"

#include "core/base/refusal.h"
#include "core/base/tr.h"

#include <QtNumeric>

#include <limits>
#include <numeric>

namespace vedette {
namespace {

// The lowest integer has no opposite, so it is kept out as well.
constexpr qint64 lowestInteger = std::numeric_limits<qint64>::min();

[[noreturn]] void refuseOverflow() {
    throw Refusal(Tr::tr("a number here is too large: the limit is about 9 million million million"));
}

qint64 checkedSum(qint64 a, qint64 b) {
    qint64 result = 0;
    if (qAddOverflow(a, b, &result))
        refuseOverflow();
    return result;
}

qint64 checkedProduct(qint64 a, qint64 b) {
    qint64 result = 0;
    if (qMulOverflow(a, b, &result))
        refuseOverflow();
    return result;
}

qint64 remainderAboveFloor(Number number) {
    const qint64 remainder = number.numerator() % number.denominator();
    return remainder < 0 ? remainder + number.denominator() : remainder;
}

} // namespace

Number::Number(qint64 whole) : numerator_(whole) {
    if (whole == lowestInteger)
        refuseOverflow();
}

Number::Number(qint64 numerator, qint64 denominator) {
    if (denominator == 0)
        throw Refusal(Tr::tr("this divides by zero"));
    if (numerator == lowestInteger || denominator == lowestInteger)
        refuseOverflow();
    const qint64 common = std::gcd(numerator, denominator) * (denominator < 0 ? -1 : 1);
    numerator_ = numerator / common;
    denominator_ = denominator / common;
}

std::optional<Number> Number::parse(QStringView text) {
    QString digits = text.trimmed().toString().replace(u'−', u'-');
    qint64 denominator = 1;
    bool valid = true;
    if (const qsizetype slash = digits.indexOf(u'/'); slash >= 0) {
        denominator = digits.mid(slash + 1).toLongLong(&valid);
        digits.truncate(slash);
    } else if (const qsizetype point = digits.indexOf(u'.'); point >= 0) {
        const qsizetype places = digits.size() - point - 1;
        valid = places >= 1 && places <= 18 && digits[point + 1].isDigit();
        for (qsizetype i = 0; valid && i < places; ++i)
            denominator *= 10;
        digits.remove(point, 1);
    }
    if (!valid || denominator <= 0)
        return std::nullopt;
    const qint64 numerator = digits.toLongLong(&valid);
    if (!valid || numerator == lowestInteger)
        return std::nullopt;
    return Number(numerator, denominator);
}

Number Number::fromStored(const QString& stored) {
    if (const auto number = parse(stored))
        return *number;
    throw Refusal(Tr::tr("\"%1\" is not a number").arg(stored));
}

qint64 Number::floor() const {
    return numerator_ / denominator_ - (numerator_ % denominator_ < 0 ? 1 : 0);
}

qint64 Number::ceil() const {
    return floor() + (isWhole() ? 0 : 1);
}

qint64 Number::round() const {
    const qint64 remainder = remainderAboveFloor(*this);
    return floor() + (remainder >= denominator_ - remainder ? 1 : 0);
}

int Number::toInt() const {
    const qint64 whole = floor();
    if (whole < std::numeric_limits<int>::min() || whole > std::numeric_limits<int>::max())
        throw Refusal(Tr::tr("%1 is too large here: the limit is about 2,000 million").arg(toString()));
    return static_cast<int>(whole);
}

QString Number::toString() const {
    return isWhole() ? QString::number(numerator_) : QString::number(numerator_) + u'/' + QString::number(denominator_);
}

QString Number::toSignedString() const {
    return numerator_ < 0 ? toString() : u'+' + toString();
}

Number Number::operator-() const {
    Number opposite = *this;
    opposite.numerator_ = -numerator_;
    return opposite;
}

Number operator+(Number a, Number b) {
    if (a.isWhole() && b.isWhole())
        return checkedSum(a.numerator_, b.numerator_);
    const qint64 common = std::gcd(a.denominator_, b.denominator_);
    return {checkedSum(checkedProduct(a.numerator_, b.denominator_ / common),
                       checkedProduct(b.numerator_, a.denominator_ / common)),
            checkedProduct(a.denominator_, b.denominator_ / common)};
}

Number operator-(Number a, Number b) {
    return a + -b;
}

Number operator*(Number a, Number b) {
    if (a.isWhole() && b.isWhole())
        return checkedProduct(a.numerator_, b.numerator_);
    const Number left(a.numerator_, b.denominator_);
    const Number right(b.numerator_, a.denominator_);
    return {checkedProduct(left.numerator_, right.numerator_), checkedProduct(left.denominator_, right.denominator_)};
}

Number operator/(Number a, Number b) {
    return a * Number(b.denominator_, b.numerator_);
}

// Compares continued fractions, since cross-multiplying could overflow.
std::strong_ordering operator<=>(Number a, Number b) {
    if (a.denominator_ == b.denominator_)
        return a.numerator_ <=> b.numerator_;
    if (a.floor() != b.floor())
        return a.floor() <=> b.floor();
    const qint64 restOfA = remainderAboveFloor(a);
    const qint64 restOfB = remainderAboveFloor(b);
    if (restOfA == 0 || restOfB == 0)
        return restOfA <=> restOfB;
    return Number(b.denominator_, restOfB) <=> Number(a.denominator_, restOfA);
}

} // namespace vedette
