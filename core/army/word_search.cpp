#include "core/army/word_search.h"

#include <algorithm>

namespace vedette {
namespace {

// " horse artillery ": lower case, a space on each side of every word, and no final "s".
QString spacedWords(const QString& text) {
    const bool plain = std::ranges::all_of(text, [](QChar letter) { return letter.unicode() < 0x80; });
    QString words(u' ');
    const auto endWord = [&words] {
        if (words.endsWith(u's') && !words.endsWith(u" s"))
            words.chop(1);
        if (!words.endsWith(u' '))
            words += u' ';
    };
    for (const QChar letter : plain ? text : text.normalized(QString::NormalizationForm_KD)) {
        if (letter.isLetterOrNumber())
            words += letter.toLower();
        else if (!letter.isMark())
            endWord();
    }
    endWord();
    return words;
}

} // namespace

WordSearch::WordSearch(const QString& text) : words_(spacedWords(text)) {}

bool WordSearch::holds(const QString& phrase) const {
    if (words_.size() == 1)
        return false;
    const QString wanted = spacedWords(phrase);
    return wanted.size() > 1 && words_.contains(wanted);
}

bool WordSearch::is(const QString& phrase) const {
    return words_.size() > 1 && words_ == spacedWords(phrase);
}

QString WordSearch::longestOf(const QStringList& phrases) const {
    QString longest;
    for (const QString& phrase : phrases) {
        if (phrase.size() > longest.size() && holds(phrase))
            longest = phrase;
    }
    return longest;
}

} // namespace vedette
