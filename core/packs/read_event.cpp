#include "core/packs/read_event.h"

#include "core/base/spelling.h"
#include "core/base/tr.h"

namespace vedette {
namespace {

class EventReader {
public:
    EventReader(const EventVocabulary& known, bool hasRoll) : known_(known), names_(known.names) {
        if (hasRoll)
            names_.append("roll");
    }

    EventCase branch(const PackNode& event, const PackNode& node) const {
        EventCase read{.title = node["title"].text({}),
                       .when = node["when"].condition(names_),
                       .once = readOnceFlag(event, node),
                       .on = pick(node),
                       .ask = optionalPhrase(node["ask"]),
                       .usualAnswer = node["usual"].flag(true),
                       .whyNot = optionalPhrase(node["why_not"]),
                       .routine = node["routine"].flag(false)};
        for (const PackNode& item : node["do"].items())
            read.verbs.append(verb(item));
        if (read.verbs.isEmpty() && !read.whyNot)
            node.fault(Tr::tr("a case needs \"do\", with at least one verb, or else \"why_not\""));
        return read;
    }

    std::optional<Phrase> optionalPhrase(const PackNode& node) const {
        return node ? std::optional(node.phrase(names_)) : std::nullopt;
    }

private:
    EventVerb verb(const PackNode& node) const {
        EventVerb read{.on = pick(node)};
        if (node["say"])
            read.does = SayVerb{node["say"].phrase(names_)};
        else if (node["remind"])
            read.does = remind(node);
        else if (const PackNode end = node["end"])
            read.does = EndVerb{end.text() == u"it" ? QString() : end.oneOf(known_.effects, Tr::tr("effect"))};
        else if (node["add"] && node["add"].oneOf({"order", "arrival"}, Tr::tr("thing to add")) == u"order")
            read.does = addOrder(node);
        else if (node["add"])
            read.does = addArrival(node);
        else if (node["set"])
            read.does = set(node);
        else if (node["score"])
            read.does = ScoreVerb{node["score"].expression(names_), node["kind"].text({}), side(node["side"], false)};
        else if (node["run"])
            read.does = RunVerb{runnable(node["run"])};
        else
            node.fault(Tr::tr("a verb is one of say, remind, end, add, set, score and run"));
        return read;
    }

    RemindVerb remind(const PackNode& node) const {
        RemindVerb read{.key = node["remind"].id(),
                        .title = optionalPhrase(node["title"]).value_or(Phrase()),
                        .text = node["text"].phrase(names_),
                        .side = side(node["side"], true),
                        .many = node["many"].flag(false),
                        .from = time(node, "from", "after"),
                        .through = time(node, "through", "turns"),
                        .span = node["lasts"].choice(EffectSpan::Dismissed),
                        .each = node["each"].choice(Recurrence::Never),
                        .atOnce = node["at_once"].flag(false),
                        .repeat = runnable(node["repeat"]),
                        .then = runnable(node["then"])};
        for (const PackNode& offer : node["offers"].items())
            read.offers.append(runnable(offer));
        if (read.through && node["lasts"])
            node["lasts"].fault(Tr::tr("give only one of \"lasts\", \"turns\" and \"through\""));
        if (static_cast<bool>(node["repeat"]) != static_cast<bool>(node["each"]))
            node.fault(Tr::tr("\"each\" says how often, and \"repeat\" which event: give both or neither"));
        if (node["then"] && !read.through && read.span == EffectSpan::Dismissed)
            node["then"].fault(Tr::tr("\"then\" is run when the time is up: give \"lasts\", \"turns\" or \"through\""));
        return read;
    }

    AddOrderVerb addOrder(const PackNode& node) const {
        return {.to = node["to"].phrase(names_),
                .text = node["text"].phrase(names_),
                .side = side(node["side"], false),
                .at = time(node, "at", "after"),
                .delay = node["delay"].integer(0, event_limits::delay, 0)};
    }

    AddArrivalVerb addArrival(const PackNode& node) const {
        // The schedule works these two out later, with the arrival's own names.
        const QStringList laterNames = known_.names + QStringList{"hours_late", "turns_late"};
        return {.name = node["name"].phrase(names_),
                .place = optionalPhrase(node["place"]).value_or(Phrase()),
                .side = side(node["side"], false),
                .at = time(node, "at", "after"),
                .roll = node["roll"] ? node["roll"].expression(laterNames).toString() : QString(),
                .remark = node["remark"] ? node["remark"].phrase(laterNames).source() : QString(),
                .then = runnable(node["then"]),
                .replaces = node["replaces"].text({})};
    }

    SetVerb set(const PackNode& node) const {
        const QString field = node["set"].oneOf(known_.battleFields + known_.settable, Tr::tr("field"));
        const bool ofIt = field.startsWith(u"it.");
        return {.field = ofIt ? field.section(u'.', 1) : field, .ofIt = ofIt, .value = node["to"].expression(names_)};
    }

    std::optional<EventPick> pick(const PackNode& node) const {
        const PackNode on = node["on"];
        if (!on)
            return std::nullopt;
        EventPick read{.side = side(node["of"], true),
                       .where = node["where"].condition(names_),
                       .paper = optionalPhrase(node["paper"])};
        if (on.isList() || !on.text().contains(u' ')) {
            for (const PackNode& leader : on.items())
                read.leaders.append(leader.oneOf(known_.leaders, Tr::tr("leader")));
            return read;
        }
        QStringList forms;
        for (const QString& list : namesOf<EventList>())
            forms << "one " + list << "all " + list + 's' << "chosen " + list;
        const qsizetype form = std::max<qsizetype>(0, forms.indexOf(on.oneOf(forms, Tr::tr("pick"))));
        read.among = static_cast<EventList>(form / 3);
        read.how = static_cast<EventPick::How>(form % 3);
        return read;
    }

    std::optional<EventTime> time(const PackNode& node, const QString& momentKey, const QString& turnsKey) const {
        if (node[momentKey] && node[turnsKey])
            node[turnsKey].fault(Tr::tr("give only one of \"%1\" and \"%2\"").arg(momentKey, turnsKey));
        if (node[momentKey])
            return EventTime{node[momentKey].expression(names_), false};
        if (node[turnsKey])
            return EventTime{node[turnsKey].expression(names_), true};
        return std::nullopt;
    }

    QString side(const PackNode& node, bool mayBeAll) const {
        QStringList words{side_word::own.toString(), side_word::enemy.toString()};
        if (mayBeAll)
            words.append(side_word::all.toString());
        return node ? node.oneOf(words + known_.sides, Tr::tr("side")) : words.first();
    }

    QString runnable(const PackNode& node) const {
        return node ? node.oneOf(known_.runnable, Tr::tr("event or table")) : QString();
    }

    const EventVocabulary& known_;
    QStringList names_;
};

} // namespace

QString readOnceFlag(const PackNode& event, const PackNode& branch) {
    const bool wholeEvent = event["once"].flag(false);
    if (branch["once"].isText())
        return branch["once"].id();
    return branch["once"].flag(wholeEvent) ? event["id"].id() : QString();
}

RandomEvent readEvent(const PackNode& node, const EventVocabulary& known) {
    RandomEvent event{.id = node["id"].id(), .title = node["title"].text({})};
    if (node["roll"])
        event.roll = node["roll"].expression(known.names);
    const EventReader reader(known, event.roll.has_value());
    event.whyNot = reader.optionalPhrase(node["why_not"]);
    for (const PackNode& branch : node["case"].items())
        event.cases.append(reader.branch(node, branch));
    if (event.cases.isEmpty())
        node.fault(Tr::tr("an event needs at least one [[event.case]]"));
    return event;
}

} // namespace vedette
