#include "core/dice/notation_cursor.h"

#include "core/base/tr.h"
#include "core/dice/dice_limits.h"
#include "core/dice/expression.h"

#include <utility>

namespace vedette {
namespace {

QChar plainCharacter(QChar typed) {
    constexpr char16_t fullWidthShift = 0xFEE0;
    if (typed >= u'！' && typed <= u'～')
        typed = QChar(typed.unicode() - fullWidthShift);
    if (typed.isSpace() || typed.category() == QChar::Other_Format)
        return u' ';
    if (typed == u'−' || typed.category() == QChar::Punctuation_Dash)
        return u'-';
    if (typed == u'×' || typed == u'·')
        return u'*';
    if (typed == u'÷')
        return u'/';
    if (typed == u'“' || typed == u'”')
        return u'"';
    if (typed == u'‘' || typed == u'’')
        return u'\'';
    return typed.toLower();
}

} // namespace

NotationCursor::NotationCursor(const QString& text) : typed_(text), plain_(text) {
    for (QChar& character : plain_)
        character = plainCharacter(character);
}

QChar NotationCursor::peek(qsizetype ahead) const {
    return place_ + ahead < plain_.size() ? plain_[place_ + ahead] : QChar();
}

bool NotationCursor::atDigit(qsizetype ahead) const {
    return peek(ahead) >= u'0' && peek(ahead) <= u'9';
}

bool NotationCursor::atNameCharacter(qsizetype ahead) const {
    return peek(ahead).isLetter() || peek(ahead) == u'_' || atDigit(ahead);
}

void NotationCursor::skipSpaces() {
    while (peek() == u' ')
        ++place_;
}

bool NotationCursor::take(QStringView letters) {
    if (!at(letters))
        return false;
    place_ += letters.size();
    return true;
}

bool NotationCursor::takeWord(QStringView word) {
    return !atNameCharacter(word.size()) && peek(word.size()) != u'.' && take(word);
}

QString NotationCursor::takeName() {
    const qsizetype start = place_;
    while (atNameCharacter() || (peek() == u'.' && atNameCharacter(1)))
        ++place_;
    return plain_.mid(start, place_ - start);
}

qint64 NotationCursor::takeDigits() {
    if (!atDigit())
        failExpecting(Tr::tr("a number"));
    const qsizetype start = place_;
    while (atDigit())
        ++place_;
    bool fits = false;
    const qint64 number = QStringView(plain_).mid(start, place_ - start).toLongLong(&fits);
    if (!fits)
        throw NotationError(Tr::tr("this number is too large: the limit is about 9 million million million"),
                            columnAt(start));
    return number;
}

int NotationCursor::takeFace() {
    const int start = column();
    const bool negative = take(u"-");
    if (!negative)
        take(u"+");
    const qint64 size = takeDigits();
    if (size > dice_limits::face)
        throw NotationError(Tr::tr("this number is too large for dice: the limit is %1").arg(dice_limits::face), start);
    return static_cast<int>(negative ? -size : size);
}

std::optional<Comparison> NotationCursor::takeComparison() {
    using enum Comparison;
    static constexpr std::pair<QStringView, Comparison> spellings[] = {
        {u">=", AtLeast}, {u"≥", AtLeast}, {u"<=", AtMost}, {u"≤", AtMost},  {u"!=", Unequal}, {u"<>", Unequal},
        {u"≠", Unequal},  {u"==", Equal},  {u"=", Equal},   {u">", Greater}, {u"<", Less}};
    for (const auto& [spelling, comparison] : spellings) {
        if (take(spelling))
            return comparison;
    }
    return std::nullopt;
}

void NotationCursor::fail(const QString& cause) const {
    throw NotationError(cause, column());
}

void NotationCursor::failExpecting(const QString& what) const {
    if (atEnd())
        fail(Tr::tr("expected %1, but the expression ends here").arg(what));
    if (peek() == u' ')
        fail(Tr::tr("expected %1, but found a space").arg(what));
    constexpr qsizetype longestQuoted = 20;
    qsizetype length = peek().isHighSurrogate() ? 2 : 1;
    while (atNameCharacter() && atNameCharacter(length) && length < longestQuoted)
        ++length;
    fail(Tr::tr("expected %1, but found \"%2\"").arg(what, typed_.mid(place_, length)));
}

} // namespace vedette
