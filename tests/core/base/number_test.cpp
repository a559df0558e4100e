#include "core/base/number.h"
#include "tests/support/checks.h"

#include <gmpxx.h>
#include <rapidcheck/gtest.h>

#include <limits>

namespace vedette::test {
namespace {

constexpr qint64 largestWhole = std::numeric_limits<qint64>::max();

mpq_class exactly(Number number) {
    return mpq_class(number.toString().toStdString());
}

Number anyNumber() {
    const qint64 bound = *rc::gen::element(qint64{12}, qint64{1} << 31, largestWhole);
    const auto within = [](qint64 least, qint64 most) { return *rc::gen::resize(100, rc::gen::inRange(least, most)); };
    const qint64 size = within(0, bound);
    return {*rc::gen::arbitrary<bool>() ? size : -size, within(1, bound)};
}

TEST(Number, IsKeptInLowestTerms) {
    EXPECT_EQ(Number(6, -4).toString(), "-3/2");
    EXPECT_EQ(Number(0, -5).toString(), "0");
    EXPECT_EQ(Number(0).toSignedString(), "+0");
}

TEST(Number, ReadsWholesFractionsAndDecimals) {
    EXPECT_EQ(Number::parse(u" 7 "), Number(7));
    EXPECT_EQ(Number::parse(u"−3/2"), Number(-3, 2));
    EXPECT_EQ(Number::parse(u"-0.25"), Number(-1, 4));
    EXPECT_EQ(Number::parse(u"+.5"), Number(1, 2));
    for (const QString bad : {"", "x", "1/0", "1/-2", "1.", "1.-5", "1.2.3", "1,5", "1e3", "9223372036854775808",
                              "-9223372036854775808", "0.0000000000000000001"})
        EXPECT_EQ(Number::parse(bad), std::nullopt) << bad.toStdString();
}

TEST(Number, RoundsHalvesUp) {
    EXPECT_EQ(Number(5, 2).round(), 3);
    EXPECT_EQ(Number(-5, 2).round(), -2);
    EXPECT_EQ(Number(-5, 2).floor(), -3);
    EXPECT_EQ(Number(-5, 2).ceil(), -2);
}

TEST(Number, RefusesWhatItCannotHold) {
    EXPECT_THAT(refusalOf([] { Number(largestWhole) + 1; }), Says("too large"));
    EXPECT_THAT(refusalOf([] { Number(-largestWhole) - 1; }), Says("too large"));
    EXPECT_THAT(refusalOf([] { Number(1) / 0; }), Says("divides by zero"));
    EXPECT_THAT(refusalOf([] { Number(qint64{1} << 31).toInt(); }), Says("too large"));
}

RC_GTEST_PROP(Number, AgreesWithGmpOrRefuses, ()) {
    const Number a = anyNumber();
    const Number b = anyNumber();
    RC_ASSERT((a < b) == (exactly(a) < exactly(b)));
    RC_ASSERT(Number::fromStored(a.stored()) == a);
    const bool isSmall = std::max({std::abs(a.numerator()), a.denominator(), std::abs(b.numerator()),
                                   b.denominator()}) < (qint64{1} << 31);
    const auto agrees = [&](const std::function<Number()>& ours, const mpq_class& theirs) {
        bool same = false;
        return refusalOf([&] { same = exactly(ours()) == theirs; }).isEmpty() ? same : !isSmall;
    };
    RC_ASSERT(agrees([&] { return a + b; }, exactly(a) + exactly(b)));
    RC_ASSERT(agrees([&] { return a - b; }, exactly(a) - exactly(b)));
    RC_ASSERT(agrees([&] { return a * b; }, exactly(a) * exactly(b)));
    if (b != 0)
        RC_ASSERT(agrees([&] { return a / b; }, exactly(a) / exactly(b)));
}

} // namespace
} // namespace vedette::test
