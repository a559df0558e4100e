// Finding a pack's words in what a player wrote, whatever the letter case, accents or plural.
#pragma once

#include <QStringList>

namespace vedette {

class WordSearch {
public:
    explicit WordSearch(const QString& text);

    /// Whether the text holds these words, whole and in a row.
    bool holds(const QString& phrase) const;
    /// Whether it is these words and no more.
    bool is(const QString& phrase) const;
    /// The longest of the phrases that it holds; empty if there is none.
    QString longestOf(const QStringList& phrases) const;

private:
    QString words_;
};

} // namespace vedette
