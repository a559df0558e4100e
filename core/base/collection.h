// Things with ids, in an order. Copies are cheap, finding by id is quick, and an id is never given out twice.
// As a field of a session's part, a collection is stored thing by thing, so a step saves only those that it changed.
#pragma once

#include "core/base/id.h"
#include "core/base/refusal.h"
#include "core/base/tr.h"

#include <QHash>
#include <QList>

#include <concepts>

namespace vedette {

template <class Thing>
class Collection {
public:
    using ThingId = decltype(Thing::id);
    using value_type = Thing;
    using const_iterator = typename QList<Thing>::const_iterator;

    Collection() = default;
    /// Things that have their ids already. Refuses one that is missing or doubled.
    explicit Collection(QList<Thing> things, int lastId = 0) : things_(std::move(things)), lastId_(lastId) {
        reindex();
        if (places_.size() != things_.size() || places_.contains(0))
            throw Refusal(Tr::tr("an id is missing, or is used twice"));
        for (const Thing& thing : *this)
            lastId_ = std::max(lastId_, thing.id.value);
    }

    const_iterator begin() const { return things_.cbegin(); }
    const_iterator end() const { return things_.cend(); }
    qsizetype size() const { return things_.size(); }
    bool isEmpty() const { return things_.isEmpty(); }
    const QList<Thing>& list() const { return things_; }
    int lastId() const { return lastId_; }

    /// The place in the order, or -1.
    qsizetype indexOf(ThingId id) const { return places_.value(id.value, -1); }
    const Thing* find(ThingId id) const {
        const qsizetype place = indexOf(id);
        return place < 0 ? nullptr : &things_[place];
    }
    /// These two refuse an id that is not here. A reference lasts until the collection next changes.
    const Thing& operator[](ThingId id) const { return things_[placeOf(id)]; }
    Thing& edit(ThingId id) { return things_[placeOf(id)]; }

    /// Gives the thing a new id, and puts it last.
    ThingId add(Thing thing) {
        if (lastId_ == std::numeric_limits<int>::max())
            throw Refusal(Tr::tr("no ids are left"));
        thing.id = ThingId{++lastId_};
        places_.insert(lastId_, things_.size());
        things_.append(std::move(thing));
        return ThingId{lastId_};
    }
    void move(ThingId id, qsizetype place) {
        things_.move(placeOf(id), std::clamp<qsizetype>(place, 0, size() - 1));
        reindex();
    }
    void remove(ThingId id) {
        removeIf([id](const Thing& thing) { return thing.id == id; });
    }
    void removeIf(std::predicate<const Thing&> auto unwanted) {
        if (things_.removeIf(unwanted) > 0)
            reindex();
    }
    void clear() {
        things_.clear();
        places_.clear();
    }

    bool operator==(const Collection& other) const { return lastId_ == other.lastId_ && things_ == other.things_; }

    const QList<Thing>& stored() const { return things_; }
    static Collection fromStored(const QList<Thing>& stored) { return Collection(stored); }

private:
    qsizetype placeOf(ThingId id) const {
        const qsizetype place = indexOf(id);
        if (place < 0)
            throw Refusal(Tr::tr("nothing in this game has the id %1").arg(id.value));
        return place;
    }
    void reindex() {
        places_.clear();
        places_.reserve(size());
        for (qsizetype i = 0; i < size(); ++i)
            places_.insert(things_.at(i).id.value, i);
    }

    QList<Thing> things_;
    QHash<int, qsizetype> places_;
    int lastId_ = 0;
};

} // namespace vedette
