#include "core/import/card_label.h"

#include "core/base/tr.h"
#include "core/import/imported_table.h"

#include <QRegularExpression>

#include <bitset>

namespace vedette {
namespace {

int cardRankOf(const QString& word) {
    static const QStringList names =
        QString("ace two three four five six seven eight nine ten jack queen king").split(u' ');
    const QString singular = word.size() > 1 && word.endsWith(u's') ? word.chopped(1) : word;
    if (word.size() == 1 && !word.front().isDigit())
        return static_cast<int>(QStringView(u"a.........jqk").indexOf(word) + 1);
    if (const int number = singular.toInt(); number >= 1 && number <= 10)
        return number;
    return singular == u"knave" ? 11 : static_cast<int>(names.indexOf(singular) + 1);
}

unsigned cardSuitsOf(const QString& word, bool afterRank) {
    static const QList<QStringList> names{
        {"spade", "♠", "♤"}, {"club", "♣", "♧"}, {"heart", "♥", "♡"}, {"diamond", "♦", "♢"}};
    const QString singular = word.endsWith(u's') ? word.chopped(1) : word;
    for (int suit = 0; suit < names.size(); ++suit) {
        if (names[suit].contains(singular) || (afterRank && word == names[suit].first().left(1)))
            return 1U << suit;
    }
    return singular == u"black" ? 0b0011U : singular == u"red" ? 0b1100U : 0U;
}

class CardLabelReader {
public:
    /// False if the word has no place in a label.
    bool read(const QString& word) {
        static const QStringList fillers{"of", "or", "and", "any", "the", "card", "cards", "all", "&", ",", "/", ":"};
        if (word == u"joker" || word == u"jokers") {
            label_.jokers = word.endsWith(u's') && suits_.none() ? 2 : 1;
        } else if (word == u"to" || word.front().category() == QChar::Punctuation_Dash) {
            inRun_ = lastRank_ > 0;
        } else if (QStringList{"face", "court", "picture"}.contains(word)) {
            ranks_ |= 0b111U << 11U;
        } else if (const unsigned suits = cardSuitsOf(word, lastRank_ > 0)) {
            suits_ |= suits;
            label_.byColour = word.startsWith(u"black") || word.startsWith(u"red");
        } else if (const int rank = cardRankOf(word)) {
            readRank(rank);
            lettered_ = lettered_ || !word.front().isDigit();
        } else {
            return fillers.contains(word);
        }
        return true;
    }

    std::optional<CardLabel> label() {
        label_.ranks = static_cast<int>(ranks_.count());
        label_.suits = static_cast<int>(suits_.count());
        label_.onlyNumbers = !lettered_ && suits_.none() && label_.jokers == 0 && (ranks_ >> 11U).none();
        return ranks_.any() || suits_.any() || label_.jokers > 0 ? std::optional(label_) : std::nullopt;
    }

private:
    void readRank(int rank) {
        if (std::exchange(inRun_, false)) {
            // In "Jack to Ace" the ace is high.
            const int end = rank == 1 ? 13 : rank;
            for (int between = std::min(lastRank_, end); between <= std::max(lastRank_, end); ++between)
                ranks_.set(between);
        }
        ranks_.set(rank);
        lastRank_ = rank;
    }

    CardLabel label_;
    std::bitset<14> ranks_;
    std::bitset<4> suits_;
    int lastRank_ = 0;
    bool inRun_ = false;
    bool lettered_ = false;
};

} // namespace

std::optional<CardLabel> cardLabelOf(const QString& cell) {
    static const QRegularExpression aside(R"(\([^)]*\)|\x{fe0f})");
    static const QRegularExpression words(R"(\d+|[akqj](?=[schd]\b)|\p{L}+|\S)");
    static const QRegularExpression dice(R"((?i)d\d)");
    constexpr qsizetype longest = 60;
    if (cell.size() > longest || cell.contains(dice))
        return std::nullopt;
    CardLabelReader reader;
    const QString plain = cell.toLower().remove(aside);
    for (const QRegularExpressionMatch& word : words.globalMatch(plain)) {
        if (word.captured() == u"." || !reader.read(word.captured()))
            return std::nullopt;
    }
    return reader.label();
}

void countCards(ImportedTable& deck, const QString& around) {
    int size = 0;
    QList<ImportedRow*> coloured;
    for (ImportedRow& row : deck.rows) {
        const std::optional<CardLabel> label = cardLabelOf(row.card);
        if (!label)
            deck.note(Tr::tr("\"%1\" is no playing card; it counts as one card.").arg(row.card));
        row.count = label ? label->count() : 1;
        size += row.count;
        if (label && label->byColour && label->jokers == 0)
            coloured.append(&row);
    }
    const auto stated = [&] { return around.contains(QRegularExpression(QString(R"((?i)\b%1[ -]card)").arg(size))); };
    const bool isWholePack = size >= 52 && size <= 54;
    if (!coloured.isEmpty() && !isWholePack && !stated()) {
        for (ImportedRow* row : std::as_const(coloured)) {
            row->count /= 2;
            size -= row->count;
        }
        deck.note(Tr::tr("A colour was taken as one suit, so that a black 8 is one card."));
    }
    if (size != deck.rows.size())
        deck.note(Tr::tr("Counted from the names of its cards, the deck has %1.").arg(size));
}

} // namespace vedette
