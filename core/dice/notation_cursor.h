// A place in the text of an expression, and the small readings that both parsers need. It sees the text in lower
// case, with every kind of dash, quote and space made plain.
#pragma once

#include "core/dice/pool.h"

#include <QString>

#include <optional>

namespace vedette {

class NotationCursor {
public:
    explicit NotationCursor(const QString& text);

    qsizetype place() const { return place_; }
    void moveTo(qsizetype place) { place_ = place; }
    int column() const { return columnAt(place_); }
    static int columnAt(qsizetype place) { return static_cast<int>(place) + 1; }
    bool atEnd() const { return place_ >= plain_.size(); }
    /// The null character past the end.
    QChar peek(qsizetype ahead = 0) const;
    bool atDigit(qsizetype ahead = 0) const;
    bool atNameCharacter(qsizetype ahead = 0) const;
    bool at(QStringView letters) const { return rest().startsWith(letters); }
    QStringView rest() const { return QStringView(plain_).mid(place_); }
    /// As it was typed, from that place to this one.
    QString typedSince(qsizetype start) const { return typed_.mid(start, place_ - start); }

    void skipSpaces();
    bool take(QStringView letters);
    /// Only if the word ends there.
    bool takeWord(QStringView word);
    QString takeName();
    /// Refuses anything but digits, and too many of them.
    qint64 takeDigits();
    /// With or without a sign, and no larger than a face may be.
    int takeFace();
    std::optional<Comparison> takeComparison();

    [[noreturn]] void fail(const QString& cause) const;
    /// "expected `what`, but found ..."
    [[noreturn]] void failExpecting(const QString& what) const;

private:
    QString typed_;
    QString plain_; ///< character for character
    qsizetype place_ = 0;
};

} // namespace vedette
