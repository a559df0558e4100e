// Turning a draft's card, and finding what it stands for.
#include "core/army/drafting.h"
#include "core/base/spelling.h"

#include <algorithm>

namespace vedette {

void Drafting::drawCard() {
    DrawQuestion question{.key = muster_.key("card", draft_.turned.size() + 1),
                          .words = muster_.terms.quiet ? QString() : muster_.about(Tr::tr("the next card")),
                          .side = muster_.terms.side,
                          .byProgram = muster_.terms.atRandom};
    question.candidates.reserve(draft_.deck.size());
    for (const PlayingCard card : std::as_const(draft_.deck))
        question.candidates << deck_.candidate(card);
    turn(draft_.deck.at(muster_.chance.draw(std::move(question)).place));
}

void Drafting::turn(PlayingCard card) {
    if (stage() != DraftStage::Turn)
        throw Refusal(Tr::tr("no card is due, so %1 is one too many").arg(card.label()));
    if (!draft_.deck.removeOne(card))
        throw Refusal(Tr::tr("%1 is not among the cards left in the deck").arg(card.label()));
    TurnedCard turned = read(card);
    turned.hand = draft_.hand;
    muster_.tell([&] {
        const bool counts = turned.fate == DraftFate::InHand;
        const QString said = counts ? turnedInWords(turned) : Tr::tr("%1 is replaced").arg(card.label());
        return LogEntry{.text =
                            Tr::tr("%1, hand %2: %3.").arg(muster_.terms.sideName, QString::number(draft_.hand), said),
                        .working = turned.why,
                        .result = said,
                        .routine = counts};
    });
    draft_.turned << turned;
}

TurnedCard Drafting::read(PlayingCard card) {
    TurnedCard turned{.card = card};
    const CardMeaning* meaning = deck_.meaningOf(card);
    const auto isSpareJoker = [this](const TurnedCard& earlier) {
        const CardMeaning* its = deck_.meaningOf(earlier.card);
        return earlier.fate == DraftFate::Replaced && its && its->kind == CardMeaning::Kind::Joker;
    };
    if (deck_.givesAUnit(card)) {
        chooseType(*meaning, turned);
    } else if (!meaning || meaning->kind == CardMeaning::Kind::Replace) {
        turned.fate = DraftFate::Replaced;
        turned.why = Tr::tr("it stands for no unit");
    } else if (std::ranges::count_if(std::as_const(draft_.turned), isSpareJoker) < deck_.spareJokers()) {
        turned.fate = DraftFate::Replaced;
        turned.why = Tr::tr("the first joker does not count");
    } else {
        turned.why = Tr::tr("it is settled at the end");
    }
    return turned;
}

void Drafting::chooseType(const CardMeaning& meaning, TurnedCard& turned) {
    QStringList types = meaning.types;
    if (!draft_.figures.isEmpty() || muster_.terms.leavesEnough)
        types.removeIf([this](const QString& type) { return !isOwned(type); });
    if (types.size() < meaning.types.size()) {
        QStringList lacking = meaning.types;
        lacking.removeIf([&](const QString& type) { return types.contains(type); });
        turned.why = Tr::tr("you own no more %1").arg(lacking.join(Tr::tr(" or ")));
    }
    if (types.isEmpty()) {
        turned.fate = DraftFate::Replaced;
        return;
    }
    if (types.size() == 1) {
        turned.type = types.constFirst();
    } else if (meaning.kind == CardMeaning::Kind::AnyOf) {
        QList<Candidate> candidates;
        for (const QString& type : std::as_const(types))
            candidates.append({type});
        const QString words = muster_.about(Tr::tr("which type is %1?").arg(turned.card.label()));
        const QString key = muster_.key("type", draft_.turned.size() + 1);
        turned.type =
            types.at(muster_.chance.draw({key, words, candidates, muster_.terms.side, muster_.terms.atRandom}).place);
        turned.why = Tr::tr("an even chance of %1").arg(types.join(Tr::tr(" or ")));
    } else {
        const int fewest = held(
            *std::ranges::min_element(std::as_const(types), {}, [this](const QString& type) { return held(type); }));
        types.removeIf([&](const QString& type) { return held(type) > fewest; });
        turned.type = types.size() == 1 ? types.constFirst() : breakTie(types, turned);
        turned.why = types.size() == 1 ? Tr::tr("you have fewer of them") : Tr::tr("chosen in a tie at %1").arg(fewest);
    }
    if (const auto limit = limitReached(turned.type))
        turned.why += (turned.why.isEmpty() ? "" : "; ") + Tr::tr("over the limit of %1").arg(*limit);
}

QString Drafting::breakTie(const QStringList& tied, const TurnedCard& turned) {
    QStringList within = tied;
    within.removeIf([this](const QString& type) { return limitReached(type).has_value(); });
    const QStringList& options = muster_.terms.atRandom && !within.isEmpty() ? within : tied;
    const int usual = within.isEmpty() ? 0 : static_cast<int>(options.indexOf(within.constFirst()));
    const QString words = Tr::tr("%1 is a tie. Which type is it?").arg(turned.card.label());
    return options.at(
        muster_.decide(muster_.key("type", draft_.turned.size() + 1), words, options, {usual}).constFirst());
}

int Drafting::held(const QString& type) const {
    const auto isInHand = [&](const TurnedCard& card) { return card.fate == DraftFate::InHand && card.type == type; };
    return static_cast<int>(std::ranges::count(std::as_const(muster_.units), type, &Unit::type) +
                            std::ranges::count_if(std::as_const(draft_.turned), isInHand));
}

bool Drafting::isOwned(const QString& type) const {
    if (draft_.figures.contains(type) && held(type) >= draft_.figures.value(type))
        return false;
    if (!muster_.terms.leavesEnough)
        return true;
    Tally fielded = tallyOf(muster_.units, muster_.rules());
    for (const int place : cardsInHand(draft_))
        ++fielded[draft_.turned.at(place).type];
    ++fielded[type];
    return muster_.terms.leavesEnough(fielded);
}

bool Drafting::canField(PlayingCard card) const {
    return deck_.givesAUnit(card) &&
           std::ranges::any_of(deck_.meaningOf(card)->types, [this](const QString& type) { return isOwned(type); });
}

std::optional<int> Drafting::limitReached(const QString& type) const {
    if (draft_.limits.contains(type) && held(type) >= draft_.limits.value(type))
        return draft_.limits.value(type);
    for (const ForceLimit& limit : muster_.force().limits) {
        if (!limit.most || !limit.types.contains(type) || !muster_.terms.holds(limit.when))
            continue;
        int count = 0;
        for (const QString& counted : limit.types)
            count += held(counted);
        if (count >= *limit.most)
            return limit.most;
    }
    return std::nullopt;
}

} // namespace vedette
